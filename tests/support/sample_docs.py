"""A small documentation set, for tests that bake."""

PAGES = {
    "ops/backups.md": """---
description: Schedule nightly backups and restore a snapshot
aliases: [snapshots]
web-feature-ids: [dialog]
---

# Backups

The vault takes a snapshot of every volume each night, and keeps thirty snapshots in cold storage.

## Restore

Pick a snapshot, stop the writers, and restore the volume from cold storage. A restore never deletes a snapshot.

```sh
vault restore --snapshot latest
```
""",
    "ops/alerts.md": """# Alerts

Route pager alerts to the engineer on call, and silence noisy alerts during a maintenance window.

## Escalation

An alert that nobody acknowledges within ten minutes escalates to the second engineer on the rota.
""",
    "billing/README.md": """# Billing

Invoices go out monthly, and list each seat, discount and tax line that the customer owes.

## Refunds

Refund an invoice from the ledger. A partial refund becomes a credit note against the next invoice.
""",
    "tokens.md": """# Access tokens

Create a personal access token with narrow scopes, and rotate the token before its expiry date.

## Revoking

Revoke a leaked token at once: every session that the token opened is signed out.
""",
}


def write_docs(folder, pages=None):
    for name, text in (pages or PAGES).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder
