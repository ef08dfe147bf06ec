import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export const LOGIN = { username: 'steward@example.com', password: 'authorisation-code-8842' };

/** A real SMTP server on loopback that wants `LOGIN`. Without a certificate it offers no TLS. */
export async function startMailServer({ certificate, secure = false, port = 0, onRcptTo } = {}) {
  const [mails, logins] = [[], []];
  const server = new SMTPServer({
    secure,
    ...(certificate ? { key: certificate.key, cert: certificate.cert } : { disabledCommands: ['STARTTLS'] }),
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    ...(onRcptTo && { onRcptTo }),
    onAuth({ username, password }, _session, done) {
      logins.push(username);
      if (username === LOGIN.username && password === LOGIN.password) done(null, { user: username });
      else done(new Error(`Login fail for ${password}`));
    },
    onData(stream, { secure: encrypted, envelope, hostNameAppearsAs: clientName }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream, (error, mail) => {
        if (!error) mails.push({ ...mail, encrypted, recipients, clientName });
        done(error);
      });
    },
  });
  // A client that distrusts the certificate hangs up.
  server.on('error', () => {});
  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
  return {
    port: server.server.address().port,
    mails,
    logins,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
