from cryptography.hazmat.primitives.serialization import load_der_public_key

NATIVE = "SubtleCrypto.supports?.('sign', 'ML-DSA-65')"
BREAK = {"await verify(": "verify("}
SIGN = """
const {makeKeys, sign} = await import('/signing.js');
const keys = await makeKeys([args[0]]);
const parts = [await crypto.subtle.exportKey('spki', keys.publicKey), await sign(keys.privateKey, 'hello')];
return parts.map(part => [...new Uint8Array(part)]);
"""
# IndexedDB stores keys by the same cloning, which fails for some newer algorithms.
CLONED = """
const {makeKeys, sign, verify} = await import('/signing.js');
const {privateKey, publicKey} = structuredClone(await makeKeys([args[0]]));
return verify(publicKey, await sign(privateKey, 'kept'), 'kept');
"""
FILES = """
const {makeKeys, sign, verify} = await import('/signing.js');
const {privateKey, publicKey} = await makeKeys([args[0]]);
const signature = await sign(privateKey, new File(['a'], 'note.txt'));
const candidates = [new Uint8Array([97]), new File(['b'], 'note.txt')];
return Promise.all(candidates.map(data => verify(publicKey, signature, data)));
"""


def check(page):
    assert page.js("$$('button').every(button => button.type === 'button')"), "a surrounding form isn't submitted"
    algorithm, size = ("ML-DSA-65", 3309) if page.native else ("Ed25519", 64)
    page.until("$('#status').textContent === args[0]", f"Signed with {algorithm}.")
    page.click("button")
    page.until("$('#status').textContent === 'Valid.'")
    page.type("input", "0")
    page.click("button")
    page.until("$('#status').textContent === 'The message was changed.'")
    assert page.run(CLONED, algorithm)
    assert page.run(FILES, algorithm) == [True, False]
    key, signature = map(bytes, page.run(SIGN, algorithm))
    assert len(signature) == size
    load_der_public_key(key).verify(signature, b"example.com/approval/v1\nhello")  # raises if it is wrong

    page.run("""crypto.subtle.generateKey = async () => {
        delete crypto.subtle.generateKey;
        throw new DOMException('', 'OperationError');
    }""")
    assert page.run(CLONED, algorithm), "a key generation that fails once is tried again"
