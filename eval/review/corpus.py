"""Open-source front ends: npm packages that ship their sources, and applications. A set is judged once, unseen."""

import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

from skill.errors import SkillError
from skill.review.traps.project import SERVER_MANIFESTS
from skill.syntax.dialects import BY_EXTENSION

SCRATCH = Path(__file__).resolve().parents[2] / ".cache" / "check"
# With the sources, these are all that `check` or a judge reads. The rest of a repository is mostly media.
SETTINGS_FILES = [
    "package.json",
    "*browserslist*",
    ".gitignore",
    ".babelrc",
    ".postcssrc*",
    "tsconfig*.json",
    "angular.json",
]
SETTINGS_FILES += SERVER_MANIFESTS


@dataclass(frozen=True)
class Package:
    """`sources` gives each path in the archive its place in the project, since `check` skips a folder named dist."""

    name: str
    spec: str
    framework: str
    sources: dict[str, str]


@dataclass(frozen=True)
class Application:
    """A repository on GitHub, with its own browserslist and build."""

    repository: str
    commit: str
    framework: str

    @property
    def name(self) -> str:
        return self.repository.replace("/", "-").lower()


HALVES: dict[str, list[Package] | list[Application]] = {
    "tune": [
        Package("blueprint", "@blueprintjs/core@6.20.0", "React, SCSS", {"src": "src"}),
        Package("slidev", "@slidev/client@53.1.0", "Vue", {"": ""}),
        Package("sveltia-ui", "@sveltia/ui@0.88.3", "Svelte", {"dist": "src"}),
        Package("c8y-tutorial", "@c8y/tutorial@1024.18.1", "Angular", {"src": "src"}),
        Package("reveal", "reveal.js@6.0.2", "none, SCSS", {"js": "js", "css": "css"}),
    ],
    "report": [
        Package("docusaurus", "@docusaurus/theme-classic@3.9.2", "React, CSS modules", {"src": "src"}),
        Package("starlight", "@astrojs/starlight@0.43.1", "Astro", {"dist": "src"}),
        Package("m3-svelte", "m3-svelte@7.1.2", "Svelte", {"package": "src"}),
        Package("patternfly", "@patternfly/elements@5.0.0", "Lit", {"": ""}),
        Package("uikit", "uikit@3.25.29", "none, Less", {"src/js": "src/js", "src/less": "src/less", "tests": "demos"}),
    ],
    "second": [
        Package("volto", "@plone/volto@19.3.0", "React, Less", {"src": "src", "theme": "theme"}),
        Package("fred", "@mdn/fred@2.6.0", "Lit", {"components": "components", "hooks": "hooks"}),
        Package("windmill", "windmill-components@1.655.2", "Svelte", {"package": "src"}),
        Package("rancher", "@rancher/shell@3.0.13", "Vue, SCSS", {"": ""}),
        Package("uppy", "@uppy/dashboard@6.0.3", "Preact, SCSS", {"src": "src"}),
    ],
    "third": [
        Package("gutenberg", "@wordpress/block-editor@18.0.0", "React, SCSS", {"src": "src"}),
        Package("gitlab-ui", "@gitlab/ui@137.2.6", "Vue, SCSS", {"src": "src"}),
        Package("decap", "decap-cms-core@3.19.1", "React, Emotion", {"src": "src"}),
        Package("immich-ui", "@immich/ui@0.91.1", "Svelte", {"dist": "src"}),
        Package("vitepress", "vitepress@1.6.4", "Vue", {"dist/client": "src"}),
    ],
    "fourth": [
        Package("tldraw", "tldraw@5.6.2", "React", {"src": "src"}),
        Package("nuxt-ui", "@nuxt/ui@4.12.2", "Vue, Tailwind", {"dist/runtime": "src"}),
        Package("budibase", "@budibase/bbui@3.45.0", "Svelte", {"src": "src"}),
        Package("jupyter", "@jupyterlab/notebook@4.6.7", "none", {"src": "src", "style": "style"}),
        Package("svelte-ux", "svelte-ux@1.0.11", "Svelte, Tailwind", {"dist": "src"}),
    ],
    "fifth": [
        Application("revoltchat/revite", "41f47a1a3f6b750b6665609b76f6ff0f70e6c8f5", "Preact"),
        Application("linkwarden/linkwarden", "7550ebb8907e0cd22e8b3e0785bf3da03ab96e3a", "Next.js"),
        Application("element-hq/element-call", "b51a33c4e109177efbe70a4bbecb7e64d0cbdac9", "React"),
        Application("FreeTubeApp/FreeTube", "9351cbd7e6e12a2e550e96558542bda3c3d3c670", "Vue"),
        Application("qier222/YesPlayMusic", "df075cca247eab7bf8686155cb8cc9a1f4c7e271", "Vue"),
        Application("seanmorley15/AdventureLog", "5673ef5bb5aaa96081bc250ef1d16da8b45977e3", "SvelteKit"),
        Application("Kareadita/Kavita", "ed7e9d4a6e85c2ec04803ca86fb3d2b5ca15581a", "Angular"),
        Application("esphome/dashboard", "cc73a4f8527cf3ec5d47ec6303ff7dd4db766b5a", "Lit"),
        Application("withastro/astro.new", "f10363ce5e3b6d52084434b0863eab285be42dae", "Astro"),
        Application("miniflux/v2", "106cdd09e1557222303f3ed1376e1dadf0638621", "none"),
    ],
    "sixth": [
        Application("hypothesis/client", "9d28950c84560765f77b8e8e133c0f11ad577410", "Preact"),
        Application("karakeep-app/karakeep", "7ca5ee236b96cd659096b1530c5be3fdcd8e4470", "Next.js"),
        Application("plankanban/planka", "a8dcd7cef3ee8d19ad05b8c734ac43f3103489e8", "React"),
        Application("knadh/listmonk", "911e0b774abad4fbf7b534be43a34a80fb6ace5b", "Vue"),
        Application("sysadminsmedia/homebox", "8222a88de7b44d8ad9ab286b4c674d66e3be7bed", "Nuxt"),
        Application("Flomp/wanderer", "81d148c09fc8154f9f061df342a1ad9ad9a6e571", "SvelteKit"),
        Application("bpatrik/pigallery2", "cd42146424917b68243825e83b6d9823f4e85b18", "Angular"),
        Application("sissbruecker/linkding", "65813a75404b1319aca8b09700fadc0b15adabaf", "Lit"),
        Application("onwidget/astrowind", "2e8f6ec459bc7363928f6c3bb1f5ea0c929930c6", "Astro"),
        Application("glanceapp/glance", "20672ee30bb2fa8ec6d9da8eeb8f0c055291cd9c", "none"),
    ],
    "seventh": [
        Application("docmost/docmost", "549cf7c0053bb4f4c3c4e08d588b1f0c69297daf", "React"),
        Application("lukevella/rallly", "c629b3148024e40a115a731d3660d725c9329b0e", "Next.js"),
        Application("LemmyNet/lemmy-ui", "d08625c82e6127eea52e889c3f24ed897b54a620", "Inferno"),
        Application("lobehub/lobe-ui", "245f710b98c24e1bd2966b0a9bf582cc19c44edb", "React"),
        Application("woodpecker-ci/woodpecker", "a4cb541b82dea1967d5b5577ff80a472b349afb2", "Vue"),
        Application("doocs/md", "e3275dbec0223bb9c589a6353999af15d6afa953", "Vue"),
        Application("Xyphyn/photon", "b2751c76f7127f4b0ff2dcfaad9df6966fd388e2", "SvelteKit"),
        Application("4gray/iptvnator", "cb37f628ed9d63673d365923828ce7a793192459", "Angular"),
        Application("nkanaev/yarr", "d1f33e219857a549ab02057f657a051bd8ce4d57", "none"),
        Application("chrismwilliams/astro-theme-cactus", "7b6281c1e98a8a31b5868e2f4bf8f868504e7bf8", "Astro"),
    ],
    "eighth": [
        Application("spliit-app/spliit", "edcf11ea1485ef42797728d0dcc97735ea51b547", "Next.js"),
        Application("xitanggg/open-resume", "4f8255a2c763479837f69f1dccf2a3338730cd79", "Next.js"),
        Application("binwiederhier/ntfy", "81a486adc11fe24efcbedefb28ae946028597c2f", "React"),
        Application("gotify/server", "d543a8aad22fcbebf25e76d201b4317882b5e148", "React"),
        Application("amir20/dozzle", "ca4cab8cb8935c4eb1f83e3cae3fc5df194cb789", "Vue"),
        Application("epicmaxco/vuestic-admin", "9c5b44f3674d4c3e7ad01cc043d5331cee953c49", "Vue"),
        Application("pocket-id/pocket-id", "d258d952b1573300860aff369e300a76f6fb5f09", "SvelteKit"),
        Application("sbondCo/Watcharr", "d21eb066009aa4ab5e6be7acfda58f5e3eabc88d", "SvelteKit"),
        Application("alexta69/metube", "f11b376ce7e179a807877f6561d1695fb2aaeac5", "Angular"),
        Application("go-shiori/shiori", "585ea341aa59219b0477f991eadb545d24e3a121", "none"),
    ],
    "ninth": [
        Application("mckaywrigley/chatbot-ui", "81328b61d2a4ab597a7a057be70e785cf756d9f8", "Next.js"),
        Application("sct/overseerr", "46a9b244efd81e0e70a16a851252114bc2d3c2ca", "Next.js"),
        Application("AykutSarac/jsoncrack.com", "3c9af69e23c635356293b6b28cf4cd0af10d1059", "Next.js"),
        Application("mattermost/focalboard", "de5e5cc4141f14f69bf0e5666383997b81f851d6", "React"),
        Application("rommapp/romm", "57badfd62664c8db211294761489f61470c74ce6", "Vue"),
        Application("dullage/flatnotes", "a38ac15e0019f7459531afd29db6c1cb999327c8", "Vue"),
        Application("cmintey/wishlist", "4f4ab0f73af9cb76ec343afe61273b245918c467", "SvelteKit"),
        Application("ttu-ttu/ebook-reader", "aa56068675b7dc8271231e9571f326fcfd2c4b8e", "SvelteKit"),
        Application("trungvose/angular-spotify", "c14beec016687e57e4d881070de8dc52e5494a88", "Angular"),
        Application("ellite/Wallos", "5d5baf357182a1bee2a9d918fe2e657ca4585269", "none"),
    ],
    "tenth": [
        Application("vercel/ai-chatbot", "9d5d8a3ea7968522a37ab1cc145a6c0ef8a9dd2e", "Next.js"),
        Application("mfts/papermark", "7ff2e657ed09b56f0afcc863a5db52d0debd2e6a", "Next.js"),
        Application("AmruthPillai/Reactive-Resume", "91c8624d8043fdb78424d4a1641b2fc3efdbd016", "React"),
        Application("satnaing/shadcn-admin", "a6352e7df0de652e4349f6bf53ca246de6ff013f", "React"),
        Application("pipipi-pikachu/PPTist", "2bfd88fef0d721b24b3a97bd5e3c8a36cabff0c6", "Vue"),
        Application("jellyfin/jellyfin-vue", "a40a41dc4dce8858139672f9879ca9422a58a781", "Vue"),
        Application("syntaxfm/website", "0320d6e4b878dd8bafddba1175c59070dd22b431", "SvelteKit"),
        Application("fmaclen/hollama", "776e500fb5ccb65422dcecba68ef6fce4b9588f5", "SvelteKit"),
        Application("Ride-The-Lightning/RTL", "c94ced0e5a754ffdbc0d4073f5ee0169c10ccadc", "Angular"),
        Application("gchq/CyberChef", "2e048b0290854781db61e20638dca62978379032", "none"),
    ],
}


def npm(*args: str, folder: Path) -> str:
    done = subprocess.run(["npm", *args], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise SkillError(f"`npm {' '.join(args)}` failed: {done.stderr.strip().partition(chr(10))[0]}")
    return done.stdout.strip()


def unpack(package: Package, project: Path) -> None:
    scratch = project.parent
    unpacked = scratch / "package"
    with tarfile.open(scratch / npm("pack", "--loglevel=error", package.spec, folder=scratch)) as archive:
        archive.extractall(scratch, filter=tarfile.data_filter)
    for source, place in package.sources.items():
        (project / place).parent.mkdir(parents=True, exist_ok=True)
        (unpacked / source).rename(project / place)
    if unpacked.exists():
        (unpacked / "package.json").rename(project / "package.json")
    (project / ".git").mkdir()  # or this checkout's ignore rules and settings would apply within it


def clone(application: Application, project: Path) -> None:
    url = f"https://github.com/{application.repository}"
    steps = (
        ["init"],
        ["remote", "add", "origin", url],
        ["sparse-checkout", "set", "--no-cone", *(f"*{ending}" for ending in BY_EXTENSION), *SETTINGS_FILES],
        ["fetch", "--depth=1", "--filter=blob:none", "origin", application.commit],
        ["checkout", "FETCH_HEAD"],
    )
    project.mkdir()
    for args in steps:
        done = subprocess.run(["git", *args], cwd=project, capture_output=True, text=True)
        if done.returncode:
            raise SkillError(f"Can't fetch {url}: {done.stderr.strip().rpartition(chr(10))[2]}")


def fetch(source: Package | Application, folder: Path) -> None:
    """The folder appears only once it is whole."""
    with tempfile.TemporaryDirectory(dir=SCRATCH) as scratch:
        project = Path(scratch, "project")
        if isinstance(source, Package):
            unpack(source, project)
        else:
            clone(source, project)
        folder.parent.mkdir(exist_ok=True)
        project.rename(folder)


def folder_of(half: str) -> Path:
    """The folder that holds the set's projects, each fetched if need be."""
    SCRATCH.mkdir(parents=True, exist_ok=True)
    for source in HALVES[half]:
        if not (SCRATCH / half / source.name).exists():
            fetch(source, SCRATCH / half / source.name)
    return SCRATCH / half
