"""Words that place a prompt in the browser or outside it. A search needn't tell, since its asker already knows."""

from __future__ import annotations

# These have dialogs, tabs and forms of their own, so a prompt about one reads just like a prompt about a page.
OTHER_INTERFACES = """
    react-native expo flutter dart swift swiftui uikit appkit objective-c xcode ios-app iphone-app ipad-app macos-app
    android-app android-screen android-studio native-app kotlin jetpack recyclerview gradle xamarin maui wpf winforms
    winui avalonia xaml qt pyqt pyside qml gtk tkinter kivy wxwidgets javafx imgui unity unreal godot pygame roblox
    tui ncurses arduino firmware vulkan opengl powerpoint tableau power-bi grafana latex vim neovim emacs
"""
# These often come up beside a page, so they only make a sentence less likely to be about one.
BEHIND_THE_PAGE = """
    backend back-end server-side endpoint endpoints microservice microservices middleware controller webhook daemon
    database sql postgres postgresql mysql sqlite mongo mongodb redis elasticsearch kafka rabbitmq orm prisma migration
    python django flask fastapi celery ruby rails php laravel java spring scala golang rust elixir phoenix haskell
    c# c++ asp dotnet express nestjs grpc lambda cron bot bash powershell ffmpeg
    docker kubernetes helm terraform ansible nginx aws azure gcp s3 ci pipeline logs log-files
    pandas dataframe numpy matplotlib seaborn jupyter pytorch tensorflow keras spark airflow etl bigquery snowflake
    terminal cli command-line excel spreadsheet
"""
THE_WEB = """
    html css scss tailwind javascript jsx tsx dom browser browsers safari chrome firefox web website webpage site pwa
    frontend front-end vue nuxt svelte sveltekit angular astro nextjs next-js
"""
# Not matched word for word: a text is compared with these two by meaning, so their near neighbours count as well.
PAGE_TALK = """
    page screen button click tap hover scroll visible hide show open close form field menu layout user visitor reader
    shopper phone look appear
"""
SERVER_TALK = "server database query service api deploy python script job queue cluster data model pipeline config"


def phrases_in(text: str) -> set[str]:
    """Each word in lower case, and each two neighbours joined by a hyphen."""
    words = "".join([char if char.isalnum() or char in "#+" else " " for char in text.lower()]).split()
    return {*words, *(f"{first}-{second}" for first, second in zip(words, words[1:]))}


def is_about_another_interface(prompt: str) -> bool:
    phrases = phrases_in(prompt)
    return not phrases.isdisjoint(OTHER_INTERFACES.split()) and phrases.isdisjoint(THE_WEB.split())


def names_the_back_end(sentence: str) -> bool:
    phrases = phrases_in(sentence)
    return not phrases.isdisjoint(BEHIND_THE_PAGE.split()) and phrases.isdisjoint(THE_WEB.split())
