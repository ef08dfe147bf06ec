export const mail = {
  // The mail server
  loginRefused: '{host} refused the mail login; QQ Mail and 163 want an authorisation code as the password.',
  failed: 'Mail through {host}:{port} failed ({detail}).',
  nameRefused: '{host} refused the greeting from {name} ({detail}). Set "Client name" to a host name that it accepts.',
  badClientName: 'must be a host name, such as nas.example.org',
  loginNeeded: '{host} takes no mail without a login; fill in the username and the password.',
  portIsPlain:
    '{host}:{port} does not start with TLS. Untick "TLS from the start", so that STARTTLS is used, or use port 465.',
  portIsSilent:
    '{host}:{port} took the connection and said nothing. If this port starts with TLS, tick "TLS from the start".',
  noStartTls: '{host}:{port} offers no encryption, so the password was not sent. Try port 465 or 587.',

  // The test mail
  testTo: 'Address for a test mail',
  testSend: 'Send a test mail',
  testNeedsAddress: 'Enter one mail address to send the test mail to.',
  testSubject: 'Torrent Steward: a test mail',
  testText: 'Mail from Torrent Steward reaches you.',
  testSent: '{at} took a test mail for {to}. If it does not arrive, look in the spam folder.',
} as const;
