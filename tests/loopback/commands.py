"""Turns a typed slash command into interaction data, refusing what a client wouldn't send."""

from math import inf

USER, CHANNEL, ROLE = 6, 7, 8
IN_GUILD, IN_BOT_DM = 0, 1
ON_MEMBERS_MENU = 2


def command_data(channel, path, values, *, typing=False):
    """Build the data for a command such as "crazy8 play" from the bot's registered commands."""
    first, *subcommands = path.split()
    chain = [_named(channel.world.commands, first)]
    for name in subcommands:
        chain.append(_named(chain[-1].get("options", []), name))
    context = IN_GUILD if channel.guild else IN_BOT_DM
    if context not in (chain[0].get("contexts") or [context]) or channel.archived:
        raise ValueError(f"/{path} isn't offered in {channel}")

    declared, options, resolved = chain[-1].get("options", []), [], {}
    for position, (name, value) in enumerate(values.items(), 1):
        option = _named(declared, name)
        given = {"name": option["name"], "type": option["type"]}
        if typing and position == len(values):
            given |= {"value": str(value), "focused": True}
        else:
            given["value"] = _value(option, value, channel, resolved)
        options.append(given)
    required = {option["name"] for option in declared if option.get("required")}
    if not typing and (missing := required - {option["name"] for option in options}):
        raise ValueError(f"/{path} needs {sorted(missing)}")

    for level in reversed(chain[1:]):
        options = [{"name": level["name"], "type": level["type"], "options": options}]
    return {
        "id": chain[0]["id"],
        "name": first,
        "type": 1,
        "options": options,
        "resolved": resolved,
    }


def member_command_data(channel, name, target):
    """Build the data for a command on a member's menu."""
    command, resolved = _named(channel.world.commands, name), {}
    target_id = _value({"type": USER}, target, channel, resolved)
    identity = {"id": command["id"], "name": name, "type": ON_MEMBERS_MENU}
    return identity | {"target_id": target_id, "resolved": resolved}


def _named(items, name):
    for item in items:
        if name in (item["name"], item["name"].replace("-", "_")):
            return item
    raise LookupError(f"{name!r} isn't registered; there are {[item['name'] for item in items]}")


def _value(option, value, channel, resolved):
    if option["type"] == USER:
        resolved.setdefault("users", {})[str(value.id)] = value.payload()
        if channel.guild in value.guilds:
            resolved.setdefault("members", {})[str(value.id)] = channel.guild.member_payload(value)
        return str(value.id)
    if option["type"] == CHANNEL:
        resolved.setdefault("channels", {})[str(value.id)] = value.payload() | {"permissions": "0"}
        return str(value.id)
    if option["type"] == ROLE:
        resolved.setdefault("roles", {})[str(value)] = channel.guild.role_payload(value)
        return str(value)
    choices = [choice["value"] for choice in option.get("choices", [])]
    if choices and value not in choices:
        raise ValueError(f"{option['name']} must be one of {choices}")
    low, high = option.get("min_value", -inf), option.get("max_value", inf)
    if not isinstance(value, str) and not low <= value <= high:
        raise ValueError(f"{option['name']} must be from {low} to {high}")
    return value
