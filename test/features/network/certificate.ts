// A throwaway certificate for a test's own server. Node makes keys but no certificates, so this writes the DER itself.
import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';

/** A tag, a length of up to 255, and the content. */
function element(tag, ...parts) {
  const content = Buffer.concat(parts);
  const length = content.length < 128 ? [content.length] : [0x81, content.length];
  return Buffer.concat([Buffer.from([tag, ...length]), content]);
}

const sequence = (...parts) => element(0x30, ...parts);
const identifier = (hex) => element(0x06, Buffer.from(hex, 'hex'));
const time = (text) => element(0x17, Buffer.from(text));

const ED25519 = sequence(identifier('2b6570'));
const COMMON_NAME = identifier('550403');

/** The `key` and `cert` options of a TLS server. */
export function selfSigned() {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const serialNumber = element(0x02, Buffer.from([1]));
  const name = sequence(element(0x31, sequence(COMMON_NAME, element(0x0c, Buffer.from('test')))));
  const validity = sequence(time('200101000000Z'), time('491231000000Z'));
  const key = publicKey.export({ type: 'spki', format: 'der' });
  const body = sequence(serialNumber, ED25519, name, validity, name, key);
  const signature = element(0x03, Buffer.from([0]), sign(null, body, privateKey));
  return {
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
    cert: new X509Certificate(sequence(body, ED25519, signature)).toString(),
  };
}
