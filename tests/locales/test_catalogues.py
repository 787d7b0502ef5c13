"""Every catalogue is complete, keeps its placeholders and fits Discord's limits."""

import re
from functools import cache
from string import Formatter

import discord
import pytest

from bot.app.command_tree import Translator, Tree
from bot.locales import ENGLISH, language_for, languages
from bot.locales.extraction import marked_texts, read_catalogue, template

TRANSLATED = [code for code in languages() if code != ENGLISH]
source_messages = cache(template)


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_the_twelve_languages_and_their_discord_locales():
    locales = ("de", "es-ES", "es-419", "fr", "pt-BR", "pl", "ja", "nl", "it", "ru", "tr", "ko")
    locales += ("en-GB", "th", "")
    codes = ["de", "es", "es", "fr", "pt_BR", "pl", "ja", "nl", "it", "ru", "tr", "ko"]
    codes += ["en"] * 3
    assert list(map(language_for, locales)) == codes


def test_marked_text_is_found_in_f_strings_and_around_nested_calls():
    source = """f"{say('Hello')}", say.plural("A card", "Cards", n, name=name_of(say, seat))"""
    found = {texts for *_, texts in marked_texts(source)}
    assert found == {("Hello",), ("A card", "Cards")}


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_is_complete_and_keeps_what_must_not_be_translated(language):
    catalogue = read_catalogue(language)
    assert "model-translated" in catalogue.header_comment.lower()
    assert {m.id for m in catalogue} == {m.id for m in source_messages()}
    for message in filter(lambda message: message.id, catalogue):
        english, texts = forms(message.id)[-1], forms(message.string)
        assert not message.fuzzy
        assert len(texts) == (catalogue.num_plurals if message.pluralizable else 1)
        for text in texts:
            assert text, english
            assert placeholders(text) == placeholders(english), text
            assert text.count("**") % 2 == 0, text
            commands = re.findall(r"`(/crazy8[^`]*|[a-z]+_[a-z_]+)`", english)
            assert [command for command in commands if f"`{command}`" not in text] == [], text


async def test_commands_are_translated_and_within_discords_limits():
    tree = Tree(discord.Client(intents=discord.Intents.none()))
    locales = {locale.value for locale in discord.Locale if language_for(locale.value) != ENGLISH}

    def size(part):
        """Discord counts the longest translation of each text against 8,000 characters."""
        field = "description" if part.get("description") else "name"
        translations = part[f"{field}_localizations"]
        assert translations.keys() == locales, part[field]
        longest = max(map(len, (part[field], *translations.values())))
        assert longest <= 100, translations
        inner = part.get("options", []) + part.get("choices", [])
        assert len(inner) <= 25
        return longest + len(str(part.get("value", part["name"]))) + sum(map(size, inner))

    for command in tree.get_commands():
        assert size(await command.get_translated_payload(tree, Translator())) <= 8000
