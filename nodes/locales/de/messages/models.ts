export const models = {
  // Reaching the server
  timedOut: 'Zeitüberschreitung beim Modell auf {host}: {silence} lang kam nichts.',
  unreachable: 'Das Modell auf {host} ist nicht erreichbar ({code}).',
  connectionLost: 'Die Antwort des Modells wurde abgeschnitten ({code}).',

  // An HTTP error. `why` is the status, and what the server said of it
  keyRefused: 'Das Modell auf {host} hat den API-Schlüssel abgewiesen ({why}).',
  busy: 'Das Modell auf {host} ist ausgelastet oder über seinem Limit ({why}).',
  serverFailed: 'Das Modell auf {host} meldet einen Fehler ({why}).',
  notFound: 'Das Modell auf {host} wurde nicht gefunden; prüfe URL und Namen ({why}).',
  setReasoningEffort:
    'Setze reasoning_effort in den Anfragefeldern des model-Nodes; mit Tools erlauben manche Modelle nur none.',
  requestRefused: 'Das Modell auf {host} hat die Anfrage abgewiesen ({why}).',

  // Reading the reply
  tooLarge: 'Die Antwort des Modells ist zu groß.',
  cutOff: 'Die Antwort des Modells wurde abgeschnitten.',
  notACompletion: 'Die Antwort ist keine Chat-Completion; prüfe die URL des Modells, die oft auf /v1 endet.',
  failed: 'Das Modell meldet einen Fehler: {reason}.',

  // Settings
  ownField: 'darf {field} nicht setzen',
  ollamaContextSmaller:
    'Ollama betreibt dieses Modell mit einem Kontext von {has} Tokens und kürzt Längeres stillschweigend. Starte es mit OLLAMA_CONTEXT_LENGTH={wanted} oder senke hier den Kontext.',
};
