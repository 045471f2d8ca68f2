"""What each agent calls its hook events, and the shape of the reply that reaches its model."""

from __future__ import annotations

from .quick_json import quoted


class Format:
    def __init__(self, settings_file: str, edit_event: str, edit_tools: str, prompt_event: str) -> None:
        self.settings_file = settings_file
        self.edit_event = edit_event
        self.edit_tools = edit_tools  # a pattern
        self.prompt_event = prompt_event


FORMATS = {
    "claude": Format("settings.json", "PostToolUse", "Write|Edit|MultiEdit", "UserPromptSubmit"),
    "codex": Format("hooks.json", "PostToolUse", "apply_patch", "UserPromptSubmit"),
    "gemini": Format("settings.json", "AfterTool", "write_file|replace", "BeforeAgent"),
    "cursor": Format("hooks.json", "postToolUse", "Write|StrReplace|Edit", "beforeSubmitPrompt"),
}


def reply(agent: str, event_name: str, text: str) -> str:
    """One line of JSON. Codex refuses any key that it doesn't know."""
    if agent == "cursor":
        carry_on = '"continue":true,' if event_name == FORMATS[agent].prompt_event else ""
        return f'{{{carry_on}"additional_context":{quoted(text)}}}\n'
    return f'{{"hookSpecificOutput":{{"hookEventName":{quoted(event_name)},"additionalContext":{quoted(text)}}}}}\n'
