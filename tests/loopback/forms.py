"""Discord's limits on what a request may hold; these need no OpenAPI description."""

import re

from .refusals import Refusal

FILE_BYTES = 10 * 1024 * 1024


def require(condition, problem):
    """Refuse the request as an invalid form unless the condition holds."""
    if not condition:
        raise Refusal(50035, problem)


def controls(components):
    """The buttons and selects in a message's rows."""
    return [control for row in components for control in row["components"]]


def embed_texts(embeds):
    """Every piece of text that counts toward the embeds' total."""
    for embed in embeds:
        yield embed.get("author", {}).get("name") or ""
        yield embed.get("title") or ""
        yield embed.get("description") or ""
        for field in embed.get("fields", []):
            yield field["name"]
            yield field["value"]
        yield embed.get("footer", {}).get("text") or ""


def check_message(content, embeds, components, files, emojis):
    """Check a classic message as it would stand after a send or an edit."""
    require(len(content) <= 2000, "content over 2,000 characters")
    require(len(embeds) <= 10, "more than 10 embeds")
    require(sum(map(len, embed_texts(embeds))) <= 6000, "embeds over 6,000 characters")
    for embed in embeds:
        _check_embed(embed)
    require(len(files) <= 10, "more than 10 files")
    if any(len(data) > FILE_BYTES for data in files.values()):
        raise Refusal(40005)
    require(len(components) <= 5, "more than 5 rows")
    for row in components:
        require(row["type"] == 1, "only classic action rows are modelled")
        width = sum(1 if control["type"] == 2 else 5 for control in row["components"])
        require(1 <= width <= 5, "a row holds 1 to 5 buttons or one select")
    ids = [control["custom_id"] for control in controls(components) if "custom_id" in control]
    require(len(ids) == len(set(ids)), "duplicate custom_id")
    require(all(1 <= len(custom_id) <= 100 for custom_id in ids), "custom_id length")
    for control in controls(components):
        _check_control(control, emojis)


def check_choices(choices):
    """Check an autocomplete answer."""
    require(len(choices) <= 25, "more than 25 choices")
    for choice in choices:
        require(1 <= len(choice["name"]) <= 100, "choice name length")
        require(len(str(choice["value"])) <= 100, "choice value length")


def check_command(command):
    """Check a command, or one of its subcommands or options."""
    name, options = command["name"], command.get("options", [])
    require(re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower(), f"bad name {name!r}")
    require(1 <= len(command["description"]) <= 100, f"description length of {name}")
    require(len(options) <= 25, f"more than 25 options in {name}")
    check_choices(command.get("choices", []))
    for option in options:
        check_command(option)


def check_member_command(command):
    """Check a command on a member's menu, whose name is free text and which has nothing else."""
    require(1 <= len(command["name"]) <= 32, f"bad name {command['name']!r}")
    require(not command.get("description") and not command.get("options"), "only a name is allowed")


def _check_embed(embed):
    fields = embed.get("fields", [])
    require(len(embed.get("title") or "") <= 256, "embed title over 256 characters")
    require(len(embed.get("description") or "") <= 4096, "description over 4,096 characters")
    require(len(fields) <= 25, "more than 25 fields")
    for field in fields:
        require(len(field["name"]) <= 256 and len(field["value"]) <= 1024, "field too long")


def _check_control(control, emojis):
    options = control.get("options", [])
    if control["type"] == 2:
        require(control.get("label") or control.get("emoji"), "button without label or emoji")
        require(len(control.get("label") or "") <= 80, "button label over 80 characters")
    elif control["type"] == 3:
        require(1 <= len(options) <= 25, "a select holds 1 to 25 options")
        require(len({option["value"] for option in options}) == len(options), "duplicate value")
        for option in options:
            require(max(len(option["label"]), len(option["value"])) <= 100, "option too long")
    for item in (control, *options):
        emoji_id = (item.get("emoji") or {}).get("id")
        require(emoji_id is None or int(emoji_id) in emojis, "unknown emoji")
