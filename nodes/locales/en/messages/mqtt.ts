export const mqtt = {
  // The connection. `at` is a host and port.
  loginRefused: 'The broker refused the login ({at}).',
  wrongVersion: 'The broker does not speak this MQTT version ({at}).',
  untrustedCertificate: "The broker's certificate is not trusted ({at}, {code}).",
  unreachable: 'The broker is unreachable ({at}, {code}).',
  notSubscribed: 'The broker does not let this login subscribe to {filter}; check its ACL.',
  reconnected: 'The broker answers again.',

  // Requests that are refused
  tooManyRequests: 'Too many requests at once, so this one was not run; slow down.',
  retained: 'A retained request is never run; publish it without the retain flag.',
  tooLarge: 'The request is larger than {limit}.',
  notJson: 'The request is not a JSON object.',
  notATopicLevel: '{key} must be text of 1 to 99 characters, without a slash, +, # or a control character.',
  unknownKey: '"{key}" is not a key of this request ({known}).',
  noSentence: 'text must hold a sentence.',
  idNeeded: 'This request needs an id, so that a repeat cannot run it twice.',
  idReused: 'That id was already used for another request, so nothing was done.',
  stillLooking: 'One moment, I am still looking.',
  notUnderstood: 'Sorry, I did not understand that.',
  interrupted: 'This request was interrupted, so its outcome is unknown; it will not be run again.',

  // What is wrong with a setting. Each goes on from its name.
  badUrl: 'must be the address of a broker, starting with mqtt or mqtts',
  loginInUrl: 'cannot hold a login, since flows are saved unencrypted; use the username and password fields',
  badCa: 'must be the text of a PEM certificate',
  caNeedsTls: 'must start with mqtts when a CA is given',
  usernameNeeded: 'is needed with a password',
  badTopic: 'must be a topic with no wildcard or empty level',
  badTopicLevel: 'must be one level of a topic',
  unknownRole: "is not one of the hub's roles",
} as const;
