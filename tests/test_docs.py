"""The manual's references are true to the code."""

import re
from pathlib import Path

import discord

from bot.app.command_tree import Tree
from bot.games.rule_book import HOUSE_RULES
from engine.effects import by_group
from engine.rules import RULE_SETS

ROOT = Path(__file__).parents[1]


def table_rows(page, first_cell):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    rows = [line.strip("|").split("|") for line in text.splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in row] for row in rows if re.match(first_cell, row[0].strip())]


def test_the_command_reference_lists_every_command_and_option():
    house = [rule.name for rule in HOUSE_RULES if rule.option]
    documented = {}
    for name, options, _ in table_rows("reference.md", "`/crazy8"):
        listed = {name: not mark for mark, name in re.findall(r"(\[?)`(\w+)`", options)}
        extra = dict.fromkeys(house if "house rules" in options else (), False)
        documented[name.strip("`/")] = listed | extra
    tree = Tree(discord.Client(intents=discord.Intents.none()))
    assert documented == {
        command.qualified_name: {option.name: option.required for option in command.parameters}
        for group in tree.get_commands(type=discord.AppCommandType.chat_input)
        for command in group.commands
    }


def test_the_comparison_of_rule_sets():
    documented = {
        row[0].strip("`"): row[1:7] for row in table_rows("rules.md", "`") if len(row) == 8
    }
    assert list(documented) == list(RULE_SETS)
    for name, rules in RULE_SETS.items():
        for_two = f" ({rules.cards_dealt(2)})" * (rules.cards_dealt(2) != rules.hand_size)
        searching = "until one fits" + ", or by choice" * rules.draw_by_choice
        acting = ", ".join(f"{cards} {effect}" for cards, effect in by_group(rules.effects))
        assert documented[name] == [
            str(len(rules.pack(2))),
            f"{rules.hand_size}{for_two}",
            searching if rules.draw_until_fit else "one",
            rules.chaining,
            re.sub("[-_]", " ", acting),
            f"{rules.eight_value}, {rules.ace_value}, {rules.face_value}",
        ]
        assert rules.reshuffle != rules.draw_until_fit


def test_every_house_rule_is_listed():
    listed = " ".join(row[0] for row in table_rows("rules.md", "") if len(row) == 2)
    assert [r.name for r in HOUSE_RULES if (r.name if r.option else r.label) not in listed] == []


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    pages = sorted((ROOT / "docs").glob("*.md"))
    for page in (ROOT / "README.md", *pages):
        text = page.read_text(encoding="utf-8")
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                slugs = [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
                assert anchor in slugs, (page.name, anchor)
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in pages if f"(docs/{page.name})" not in readme] == []
