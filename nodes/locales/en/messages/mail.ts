export const mail = {
  // The mail server
  loginRefused: '{host} refused the mail login; QQ Mail and 163 want an authorisation code as the password.',
  failed: 'Mail through {host}:{port} failed ({detail}).',
} as const;
