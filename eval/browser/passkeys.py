"""A WebAuthn server for one account, and a virtual authenticator, for the passkey guides' checks."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import webauthn
from aiohttp import web
from selenium.webdriver.remote.command import Command
from webauthn.helpers import base64url_to_bytes, bytes_to_base64url, structs

from .page import Page

RP_ID = "localhost"
USER_ID = b"account-handle"
SOFT_TOKEN = {"security.webauth.webauthn_enable_softtoken": True, "security.webauth.webauthn_enable_usbtoken": False}
ENROL = """
const post = (url, body) => fetch(url, {method: 'POST', body: JSON.stringify(body)});
const options = await (await post('/passkeys/creation-options', {})).json();
const publicKey = PublicKeyCredential.parseCreationOptionsFromJSON(options);
return (await post('/passkeys', await navigator.credentials.create({publicKey}))).ok;
"""


@contextmanager
def authenticator(page: Page) -> Iterator[Callable[[], list[dict[str, Any]]]]:
    """Plug in a device that always consents. Yields a function that lists its passkeys."""
    abilities = dict.fromkeys(("hasResidentKey", "hasUserVerification", "isUserConsenting", "isUserVerified"), True)
    # Selenium's own wrapper refuses Firefox, whose driver has these commands too.
    execute = page.driver.execute
    added = execute(Command.ADD_VIRTUAL_AUTHENTICATOR, {"protocol": "ctap2", "transport": "internal", **abilities})
    try:
        yield lambda: execute(Command.GET_CREDENTIALS, {"authenticatorId": added["value"]})["value"]
    finally:
        execute(Command.REMOVE_VIRTUAL_AUTHENTICATOR, {"authenticatorId": added["value"]})


def enrol(page: Page) -> None:
    if not page.run(ENROL):
        raise AssertionError("the server refused the new passkey")


@dataclass
class RelyingParty:
    name: str = "Ada"
    keys: dict[str, bytes] = field(default_factory=dict)  # public keys, by credential id
    labels: dict[str, str] = field(default_factory=dict)
    mediations: list[str | None] = field(default_factory=list)  # of each request for creation options
    refusing: bool = False
    verified: int = 0  # signatures accepted
    challenge: bytes = b""

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/passkeys/creation-options", self.creation_options),
            web.post("/passkeys", self.register),
            web.get("/passkeys", self.listing),
            web.patch("/passkeys/{id}", self.rename),
            web.delete("/passkeys/{id}", self.delete),
            web.post("/session/options", self.request_options),
            web.post("/session", self.verify),
            web.post("/confirmation/options", self.request_options),
            web.post("/recovery-codes", self.verify),
        ]

    def descriptors(self) -> list[structs.PublicKeyCredentialDescriptor]:
        return [structs.PublicKeyCredentialDescriptor(base64url_to_bytes(id_)) for id_ in self.keys]

    async def creation_options(self, request: web.Request) -> web.Response:
        self.mediations.append((await request.json()).get("mediation"))
        options = webauthn.generate_registration_options(
            rp_id=RP_ID,
            rp_name="Example",
            user_id=USER_ID,
            user_name=self.name,
            exclude_credentials=self.descriptors(),
            authenticator_selection=structs.AuthenticatorSelectionCriteria(
                resident_key=structs.ResidentKeyRequirement.REQUIRED
            ),
        )
        self.challenge = options.challenge
        return web.json_response(text=webauthn.options_to_json(options))

    async def register(self, request: web.Request) -> web.Response:
        if self.refusing:
            raise web.HTTPUnprocessableEntity
        result = webauthn.verify_registration_response(
            credential=await request.json(),
            expected_challenge=self.challenge,
            expected_rp_id=RP_ID,
            expected_origin=str(request.url.origin()),
        )
        id_ = bytes_to_base64url(result.credential_id)
        self.keys[id_], self.labels[id_] = result.credential_public_key, "Passkey"
        return web.json_response({})

    async def request_options(self, request: web.Request) -> web.Response:
        confirming = request.path.startswith("/confirmation")
        options = webauthn.generate_authentication_options(
            rp_id=RP_ID,
            allow_credentials=self.descriptors() if confirming else [],
            user_verification=structs.UserVerificationRequirement.REQUIRED,
        )
        self.challenge = options.challenge
        return web.json_response(text=webauthn.options_to_json(options))

    async def verify(self, request: web.Request) -> web.Response:
        credential = await request.json()
        if credential.get("id") not in self.keys:
            return web.json_response({"error": "unknown-credential"}, status=401)
        webauthn.verify_authentication_response(
            credential=credential,
            expected_challenge=self.challenge,
            expected_rp_id=RP_ID,
            expected_origin=str(request.url.origin()),
            credential_public_key=self.keys[credential["id"]],
            credential_current_sign_count=0,
            require_user_verification=True,
        )
        self.verified += 1
        return web.json_response({"name": self.name})

    async def listing(self, request: web.Request) -> web.Response:
        passkeys = [{"id": id_, "label": label, "created": "2026-03-01T12:00Z"} for id_, label in self.labels.items()]
        account = {"rpId": RP_ID, "userId": bytes_to_base64url(USER_ID), "name": self.name, "displayName": self.name}
        return web.json_response({**account, "passkeys": passkeys})

    async def rename(self, request: web.Request) -> web.Response:
        self.labels[request.match_info["id"]] = (await request.json())["label"]
        return web.json_response({})

    async def delete(self, request: web.Request) -> web.Response:
        del self.labels[request.match_info["id"]]
        self.keys.pop(request.match_info["id"], None)
        return web.Response(status=204)
