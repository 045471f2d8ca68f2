NATIVE = "SubtleCrypto.supports?.('encapsulateBits', 'MLKEM768-X25519')"
BREAK = {", additionalData: bytes(context)": ""}
ATTEMPTS = """
const {makeKeys, seal, unseal} = await import('/seal.js');
const [ours, theirs] = [await makeKeys(), await makeKeys()];
const [box, again] = [await seal(ours.publicKey, 'é😀', 'a'), await seal(ours.publicKey, 'é😀', 'a')];
const flipped = field => ({...box, [field]: new Uint8Array(box[field]).map((byte, i) => i ? byte : byte ^ 1)});
const attempts = [
  [ours, box, 'a'], [ours, box, 'b'], [theirs, box, 'a'], [ours, flipped('data'), 'a'], [ours, flipped('capsule'), 'a'],
];
return [
  String(new Uint8Array(box.data)) !== String(new Uint8Array(again.data)),
  ...await Promise.all(attempts.map(([keys, ...rest]) => unseal(keys.privateKey, ...rest).catch(error => error.name))),
];
"""
# The guide's advice for keys that IndexedDB can't hold.
WRAPPED = """
const {makeKeys, seal, unseal} = await import('/seal.js'), {subtle} = crypto;
const sample = await makeKeys(), {algorithm, usages} = sample.privateKey;
const keys = await subtle.generateKey(algorithm, true, [...usages, ...sample.publicKey.usages]);
const wrapper = await subtle.generateKey({name: 'AES-GCM', length: 256}, false, ['wrapKey', 'unwrapKey']);
const gcm = {name: 'AES-GCM', iv: crypto.getRandomValues(new Uint8Array(12))};
const stored = structuredClone([await subtle.wrapKey('jwk', keys.privateKey, wrapper, gcm), wrapper]);
const restored = await subtle.unwrapKey('jwk', ...stored, gcm, algorithm, false, usages);
return unseal(restored, await seal(keys.publicKey, 'kept', 'a'), 'a');
"""
# WebKitGTK's generateKey() fails at random, so the failure is staged.
FLAKY_KEYS = """
const {seal, unseal} = await import('/seal.js'), {subtle} = crypto;
const generateKey = subtle.generateKey.bind(subtle), keys = await generateKey('X25519', false, ['deriveBits'])
  .catch(() => generateKey('X25519', false, ['deriveBits']));
subtle.generateKey = async () => {
  delete subtle.generateKey;
  throw new DOMException('', 'OperationError');
};
return unseal(keys.privateKey, await seal(keys.publicKey, 'sent', 'a'), 'a');
"""


def check(page):
    suite = "MLKEM768-X25519" if page.native else "X25519"
    page.until("$('#result').textContent === args[0]", f"{suite}: Meet at noon.")
    assert page.run(ATTEMPTS) == [True, "é😀", *["OperationError"] * 4]
    assert page.run(WRAPPED) == "kept"
    assert page.run("""const {makeKeys, seal, unseal} = await import('/seal.js');
        const {publicKey, privateKey} = await makeKeys();
        const text = String.fromCodePoint(0xfeff) + 'name,price';
        return await unseal(privateKey, await seal(publicKey, text, 'csv'), 'csv') === text;""")
    assert page.run(FLAKY_KEYS) == "sent"
