"""What a project's build does for older browsers: the syntax that it rewrites, and the polyfills that it brings."""

from __future__ import annotations

from functools import cached_property

from ..compat.store import Store
from ..compat.targets import Target
from ..errors import UsageError
from .defaults import BUILT_ON_VITE
from .packages import Packages
from .replacements import Replacements
from .vite import LEGACY_PLUGIN, ViteConfig

SCRIPT_SYNTAX = tuple(f"javascript.{kind}" for kind in ("operators", "classes", "statements", "functions", "grammar"))
SCRIPT_NOT_LOWERED = (  # no older syntax says the same
    "javascript.operators.await.top_level",
    "javascript.operators.import_meta.",
    "javascript.grammar.bigint",
)
NESTING = ("css.selectors.nesting",)
MEDIA_RANGES = ("css.at-rules.media.range_syntax",)
CUSTOM_FUNCTIONS = ("css.at-rules.function", "css.types.dashed-function")
CUSTOM_MEDIA = ("css.at-rules.custom-media",)
ESBUILD_CSS = (
    *NESTING,
    "css.properties.inset",
    "css.types.color.rgb_hexadecimal_notation",
    "css.types.color.rebeccapurple",
)
FULL_CSS = (  # what both Lightning CSS and postcss-preset-env can rewrite in every use
    *ESBUILD_CSS,
    *MEDIA_RANGES,
    "css.properties.place-content",
    "css.properties.place-items",
    "css.properties.place-self",
    "css.properties.display.multi-keyword_values",
    "css.selectors.not.selector_list",
    "css.types.color.light-dark",
    "css.selectors.dir",
    "css.properties.overflow.multiple_keywords",
    *(
        f"css.properties.{box}-{axis}{side}"
        for box in ("margin", "padding", "inset")
        for axis in ("inline", "block")
        for side in ("", "-start", "-end")
    ),
)
# What a build can work out where the value has no variable in it.
ESBUILD_VALUES = tuple(
    f"css.types.color.{name}" for name in ("lab", "lch", "oklab", "oklch", "hwb", "color", "rgb", "hsl")
)
FULL_VALUES = (*ESBUILD_VALUES, "css.types.color.color-mix")
CSS_BY_TOOL = {
    "postcss-preset-env": (*FULL_CSS, *CUSTOM_MEDIA, "css.at-rules.layer"),
    "lightningcss": FULL_CSS,
    "parcel": FULL_CSS,
    "@rsbuild/core": FULL_CSS,
    "@tailwindcss/vite": (*NESTING, *MEDIA_RANGES),
    "@tailwindcss/postcss": (*NESTING, *MEDIA_RANGES),
    "@tailwindcss/cli": (*NESTING, *MEDIA_RANGES),
    "postcss-preset-mantine": (*NESTING, "css.types.color.light-dark"),
    "@csstools/postcss-light-dark-function": ("css.types.color.light-dark",),
    "postcss-nesting": NESTING,
    "postcss-nested": NESTING,
    "postcss-custom-media": CUSTOM_MEDIA,
    "postcss-media-minmax": MEDIA_RANGES,
    "vite-plugin-functions-mixins": CUSTOM_FUNCTIONS,
    "react-scripts": MEDIA_RANGES,
    "@angular/core": ESBUILD_CSS,
}
FIRST_WITH_LIGHTNING_CSS = {"vite": 8, "next": 16, "astro": 7}
FIRST_VITE_WITH_RANGES_REWRITTEN = 7  # by esbuild, from late in 0.25
FRAMEWORK_BUILDS = ("next", "@angular/core", "react-scripts", "@vue/cli-service", "gatsby", "parcel", "@rsbuild/core")
SCRIPT_TOOLS = (*FRAMEWORK_BUILDS, "@babel/preset-env", "@swc/core", "ember-cli-babel", "esbuild-loader", LEGACY_PLUGIN)
PREFIX_TOOLS = (
    *FRAMEWORK_BUILDS,
    "autoprefixer",
    "postcss-preset-env",
    "lightningcss",
    "nuxt",
    "vite",
    "@sveltejs/kit",
)
CORE_JS_TOOLS = (
    "core-js",
    "react-app-polyfill",
    "@babel/polyfill",
    "@babel/runtime-corejs3",
    "@vue/cli-plugin-babel",
    LEGACY_PLUGIN,
)
CORE_JS = ("javascript.builtins.", "api.structuredClone", "api.URL", "api.URLSearchParams", "api.queueMicrotask")
BEYOND_CORE_JS = tuple(
    f"javascript.builtins.{name}"
    for name in (
        "Intl",
        "Temporal",
        "Proxy",
        "BigInt",
        "WeakRef",
        "FinalizationRegistry",
        "Atomics",
        "SharedArrayBuffer",
    )
)
NEXT_POLYFILLS = (  # what Next.js adds for every browser that runs modules
    *(f"javascript.builtins.Array.{name}" for name in ("at", "flat", "flatMap")),
    *(f"javascript.builtins.Object.{name}" for name in ("fromEntries", "hasOwn")),
    *(f"javascript.builtins.String.{name}" for name in ("trimStart", "trimEnd")),
    "javascript.builtins.Promise.finally",
    "javascript.builtins.Symbol.description",
    "api.URL.canParse_static",
)


def is_under(key: str, parents: tuple[str, ...]) -> bool:
    """It is one of them, or a part of one."""
    return any(f"{key}.".startswith(parent.rstrip(".") + ".") for parent in parents)


class Build:
    def __init__(self, packages: Packages) -> None:
        self.packages = packages
        self.installed = packages.dependencies

    def has_any(self, tools: tuple[str, ...]) -> bool:
        return any(tool in self.installed for tool in tools)

    def has_lightning_css(self, tool: str) -> bool:
        first = FIRST_WITH_LIGHTNING_CSS[tool]
        return (self.packages.major(tool) or first) >= first

    def adds_prefixes(self) -> bool:
        return self.has_any(PREFIX_TOOLS) or any(name.startswith("@tailwindcss/") for name in self.installed)

    @cached_property
    def lowered_css(self) -> tuple[str, ...]:
        by_next = FULL_CSS if "next" in self.installed and self.has_lightning_css("next") else ()
        return (*by_next, *(key for tool, keys in CSS_BY_TOOL.items() if tool in self.installed for key in keys))

    @cached_property
    def store(self) -> Store:
        return Store()

    @cached_property
    def vite_config(self) -> ViteConfig | None:
        try:
            return ViteConfig(self.packages)
        except UsageError:
            return None

    @cached_property
    def vite_target(self) -> Target | None:
        """Vite ignores the browserslist: it rewrites only what its own target lacks, and nothing for `esnext`."""
        if not self.has_any(("vite", *BUILT_ON_VITE)) or self.packages.framework() == "astro":
            return None
        config = self.vite_config
        return None if not config or config.build_targets() == ["esnext"] else config.target(self.store)

    def vite_lowers(self, key: str) -> bool:
        entry = self.store.key(key)
        return bool(entry and self.vite_target and not self.vite_target.is_met(entry.status))

    def lowers(self, key: str) -> bool:
        if key.startswith(SCRIPT_SYNTAX):
            return not key.startswith(SCRIPT_NOT_LOWERED) and (self.has_any(SCRIPT_TOOLS) or self.vite_lowers(key))
        return is_under(key, self.lowered_css) or (is_under(key, self.css_of_vite) and self.vite_lowers(key))

    def works_out(self, key: str, property_name: str) -> bool:
        """For a value with no variable in it. esbuild leaves custom properties and relative colours alone."""
        has_full_tool = set(FULL_CSS) <= set(self.lowered_css)
        if has_full_tool or (self.has_lightning_css("vite") and self.vite_lowers(key)):
            return is_under(key, FULL_VALUES)
        is_plain = not property_name.startswith("--") and not key.endswith("relative_syntax")
        return (
            is_plain and is_under(key, ESBUILD_VALUES) and ("@angular/core" in self.installed or self.vite_lowers(key))
        )

    @cached_property
    def css_of_vite(self) -> tuple[str, ...]:
        if self.has_lightning_css("vite"):
            return FULL_CSS
        rewrites_ranges = (self.packages.major("vite") or 0) >= FIRST_VITE_WITH_RANGES_REWRITTEN
        return (*ESBUILD_CSS, *MEDIA_RANGES) if rewrites_ranges else ESBUILD_CSS

    @cached_property
    def lightning_config(self) -> ViteConfig | None:
        """The config of a Vite that minifies with Lightning CSS in its usual way."""
        tool = "astro" if self.packages.framework() == "astro" else "vite"
        if not self.has_any((tool, *BUILT_ON_VITE)) or not self.has_lightning_css(tool):
            return None
        config = self.vite_config
        return None if not config or config.may_change_minifying() else config

    @cached_property
    def turns_dir_into_lang(self) -> bool:
        return bool(self.lightning_config) and self.vite_lowers("css.selectors.dir")

    @cached_property
    def folds_timelines(self) -> bool:
        return bool(self.lightning_config and self.lightning_config.builds_css_for_timelines())

    @cached_property
    def polyfilled(self) -> tuple[str, ...]:
        replacements = Replacements()
        known = filter(None, map(replacements.get, self.installed))
        by_next = NEXT_POLYFILLS if "next" in self.installed else ()
        return (*by_next, *(key for package in known if package.is_polyfill for key in package.keys))

    def polyfills(self, key: str) -> bool:
        by_core_js = self.has_any(CORE_JS_TOOLS) and is_under(key, CORE_JS) and not is_under(key, BEYOND_CORE_JS)
        return by_core_js or is_under(key, self.polyfilled)
