export const models = {
  // Reaching the server
  timedOut: 'The model at {host} timed out: nothing came for {silence}.',
  unreachable: 'The model at {host} is unreachable ({code}).',
  connectionLost: "The model's reply was cut off ({code}).",

  // An HTTP error. `why` is the status, and what the server said of it
  keyRefused: 'The model at {host} refused the API key ({why}).',
  busy: 'The model at {host} is busy or over its limit ({why}).',
  serverFailed: 'The model at {host} failed ({why}).',
  notFound: 'The model at {host} was not found; check its URL and name ({why}).',
  setReasoningEffort:
    "Set reasoning_effort in the model node's request fields; with tools, some models take only none.",
  requestRefused: 'The model at {host} refused the request ({why}).',

  // Reading the reply
  tooLarge: "The model's reply is too large.",
  cutOff: "The model's reply was cut off.",
  notACompletion: "The reply is not a chat completion; check the model's URL, which often ends in /v1.",
  failed: 'The model failed: {reason}.',

  // Settings
  ownField: 'cannot set {field}',
  ollamaContextSmaller:
    'Ollama runs this model with a context of {has} tokens, and silently cuts what is longer. Start it with OLLAMA_CONTEXT_LENGTH={wanted}, or lower the context here.',
} as const;
