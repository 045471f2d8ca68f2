from eval.frameworks.cases import Fault

FAULTS = {
    "no-auto-margin": Fault("tailwind", {'"m-auto ': '"'}, "off centre"),
    "flex-while-closed": Fault("tailwind", {"open:flex": "flex"}, "shows while closed"),
    "hidden-class": Fault("tailwind", {"open:flex": "hidden"}, "there is a dialog"),
    "opacity-only": Fault("tailwind", {" transition ": " transition-opacity "}, "fade out"),
    "invalid-on-load": Fault("tailwind", {"peer-user-invalid:": "peer-invalid:"}, "is hidden"),
    "dark-follows-system": Fault("tailwind", {"@custom-variant dark": "@custom-variant night"}, "follows data-theme"),
    "unlayered-rule": Fault("tailwind", {"@layer components {": "@media all {"}, "a utility beats"),
}
