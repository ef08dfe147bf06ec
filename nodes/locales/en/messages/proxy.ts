export const proxy = {
  username: 'Proxy username',
  password: 'Proxy password',
  passwordHint: 'Only for a reverse proxy in front of the client that asks for a login of its own.',
  asksForLogin:
    '{host} asks for a login that {client} does not use; check the kind of downloader, or fill in Proxy username and Proxy password.',
  refused: 'The proxy at {host} refused the login; check Proxy username and Proxy password.',
  refusedByTransmission:
    "{host} refused the proxy's login. If it is right, Transmission asks for another, and a request can carry only one: give both the same login, or switch Transmission's off.",
  refusedByQbittorrent:
    "qBittorrent behind the proxy at {host} refused the request. From 5.2 it takes the proxy's login for its own: give both the same login, or have the proxy drop the Authorization header. Otherwise, check its Host header validation.",
  keyCannotPass:
    "An API key cannot pass the login of the proxy at {host}; fill in qBittorrent's username and password instead.",
} as const;
