"""The lists of words that people may type."""

import pytest

from bot.locales import catalogue, languages, spelt


@pytest.mark.parametrize("language", languages())
def test_reading_only_the_spellings_finds_what_the_whole_catalogue_holds(language):
    for listed in (
        "off, none, no, never",
        "tomorrow, tmrw, tmr",
        "Holland=NL, NYC=America/New_York",
    ):
        whole = f"{listed},{catalogue(language).gettext(listed)}"
        assert set(spelt(listed, language)) == {way.strip() for way in whole.split(",")}
