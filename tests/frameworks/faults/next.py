from eval.frameworks.cases import Fault

QUICK = ["inline-scheme"]
FAULTS = {
    # As theme libraries do it: the scheme is an inline style, which the rewritten light-dark() can't see.
    "inline-scheme": Fault(
        "dark-mode-toggle",
        {
            ":root[data-theme=dark] { color-scheme: dark; }": "",
            "  apply(override);": "  apply(override); document.documentElement.style.colorScheme = override ?? '';",
        },
        "the note is dark",
    ),
    "unsuppressed-html": Fault("dark-mode-toggle", {" suppressHydrationWarning": ""}, "^hydrated:.*didn't match"),
    "feature-test-in-render": Fault(
        "nextjs",
        {
            "import { useSyncExternalStore } from 'react';": "",
            "const neverChanges = () => () => {};": "",
            "useSyncExternalStore(neverChanges, canPick, () => false)": "typeof window !== 'undefined' && canPick()",
        },
        "Hydration failed",
    ),
}
