"""The editor of house rules, for a lobby's host, a server's moderators and a solo player.

A tap changes the lobby or the server's defaults at once. A solo game's rules are kept in the
ids of the panel's buttons until it is dealt.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.commands.table_request import TableRequest, parse_request, request_token
from bot.games import hosting, lobby
from bot.games.game import Game
from bot.games.house_rules import HouseRules
from bot.games.refusals import NoSuchGame, UnknownButton, WordedRefusal
from bot.games.rule_book import HOUSE_RULES, ChoiceRule, NumberRule
from bot.games.saved_rules import Remembered, SetForgotten
from bot.games.setup import Setup, SetupOverrides
from bot.games.status import Status
from bot.render import rule_editor
from bot.render.names import plain
from bot.render.rule_editor import LAST_HOSTED, SAVED, Draft, Subject
from bot.render.rule_refusals import explain_rules
from bot.render.rules import rules_screen
from bot.render.screen import Screen
from engine.cards import JOKER
from engine.effects import GROUPS, Effect
from engine.opponents import Level
from engine.refusals import Refusal
from engine.rules import MIN_PLAYERS, RULE_SETS

Edit = Callable[[Setup], Setup]
_GAME_ID = re.compile("[0-9]{1,9}")
_RULES = {rule.name: rule for rule in HOUSE_RULES}


async def press_house(context: InteractionContext, key: str) -> None:
    """Open the editor. Anyone at a lobby but its host gets the rules to read."""
    if key == Subject.SOLO:
        key = request_token(TableRequest(Setup()))
    elif _GAME_ID.fullmatch(key):
        game = await context.games.get(int(key))
        if game.place.is_private:
            if game.place.owner_id != context.user_id:
                raise NoSuchGame
            key = request_token(TableRequest(game.setup, game.computer_levels))
        elif game.status is Status.LOBBY and lobby.host_of(game).user_id != context.user_id:
            note = context.say("The host sets the rules. These are the ones in force.")
            await context.add(rules_screen(context.say, game.setup, game.setup.rules).under(note))
            return
    await context.add(await _editor(context, await _load(context, key)))


async def press_back(context: InteractionContext, key: str) -> None:
    """Go to the editor's first page."""
    await context.show(await _editor(context, await _load(context, key)))


async def press_all(context: InteractionContext, key: str) -> None:
    """Show every rule."""
    await context.show(rule_editor.all_rules(context.say, await _load(context, key)))


async def choose_start(context: InteractionContext, key: str, choice: str) -> None:
    """Start again from a named set, a saved one, or what the caller last hosted."""
    if choice in RULE_SETS:
        await _edit(context, key, lambda setup: setup.started_from(choice))
        return
    remembered = await _remembered(context)
    last = choice == LAST_HOSTED
    found = remembered.last_hosted if last else remembered.saved.get(choice.removeprefix(SAVED))
    if found is None:
        raise SetForgotten
    await _edit(context, key, lambda setup: setup.with_rules_of(found))


async def press_reset(context: InteractionContext, key: str) -> None:
    """Drop every house rule."""
    await _edit(context, key, lambda s: s.with_overrides(SetupOverrides(rule_set=s.rule_set)))


async def press_usual_length(context: InteractionContext, key: str) -> None:
    """Go back to the set's own length, and keep the other house rules."""
    usual = SetupOverrides(usual_length=True)
    await _edit(context, key, lambda setup: setup.with_overrides(usual, keep_house_rules=True))


async def choose_cards(context: InteractionContext, key: str, group: str) -> None:
    """Ask what some cards should do."""
    _require_group(group)
    await context.show(rule_editor.card_page(context.say, await _load(context, key), group))


async def press_effect(context: InteractionContext, key: str, group: str, effect: Effect) -> None:
    """Give some cards an effect. Giving the jokers one puts them in the deck."""
    _require_group(group)
    jokers = (JOKER in GROUPS[group] and effect is not Effect.PLAIN) or None
    change = HouseRules(card_effects=((group, effect),), jokers=jokers)
    await _edit(context, key, lambda setup: setup.edited(change))


async def choose_rule(context: InteractionContext, key: str, choice: str) -> None:
    """Play a rule another way or, if it is a number, ask for it."""
    name, _, value = choice.partition(" ")
    if isinstance(rule := _RULES.get(name), NumberRule):
        await context.show(rule_editor.number_page(context.say, await _load(context, key), rule))
    else:
        change = _change(name, value)
        await _edit(context, key, lambda setup: setup.edited(change))


async def press_number(context: InteractionContext, key: str, name: str, number: int) -> None:
    """Set a number."""
    change = _change(name, number)
    await _edit(context, key, lambda setup: setup.edited(change))


async def press_step(context: InteractionContext, key: str, name: str, number: int) -> None:
    """Set a number, and stay on its page for another step."""
    change, rule = _change(name, number), _RULES[name]
    if not isinstance(rule, NumberRule):
        raise UnknownButton
    draft, refused = await _try(context, key, lambda setup: setup.edited(change))
    await context.show(rule_editor.number_page(context.say, draft, rule).under(refused))


async def press_name(context: InteractionContext, key: str) -> None:
    """Ask for the name to save these rules under."""
    draft = await _load(context, key)
    await context.ask(rule_editor.name_form(context.say, draft, await _remembered(context)))


async def submit_name(context: InteractionContext, key: str, typed: str) -> None:
    """Save these rules as one of the caller's sets."""
    context.services.limits.reports.spend(context.user_id)
    draft, name = await _load(context, key), (await _remembered(context)).name_for(typed)
    await context.enrol()
    await context.services.saved_rules.save(context.user_id, name, draft.setup)
    note = context.say(
        "Saved as **{name}**. It's in the first menu, in any server.", name=plain(name)
    )
    await context.show(rule_editor.with_note(await _editor(context, draft), "💾 " + note))


async def press_sets(context: InteractionContext, key: str) -> None:
    """List the caller's saved sets."""
    draft = await _load(context, key)
    await context.show(rule_editor.sets_page(context.say, draft, await _remembered(context)))


async def choose_forget(context: InteractionContext, key: str, name: str) -> None:
    """Delete one of the caller's saved sets."""
    draft = await _load(context, key)
    await context.services.saved_rules.forget(context.user_id, name)
    await context.show(rule_editor.sets_page(context.say, draft, await _remembered(context)))


def _require_group(group: str) -> None:
    if group not in GROUPS:
        raise UnknownButton


def _change(name: str, value: str | int) -> HouseRules:
    try:
        rule = _RULES[name]
        return rule.set_to(value) if isinstance(rule, ChoiceRule) else rule.set_to(int(value))
    except (KeyError, ValueError):
        raise UnknownButton from None


async def _remembered(context: InteractionContext) -> Remembered:
    return await context.services.saved_rules.remembered(context.user_id)


async def _editor(context: InteractionContext, draft: Draft) -> Screen:
    return rule_editor.editor(context.say, draft, await _remembered(context))


async def _edit(context: InteractionContext, key: str, edit: Edit) -> None:
    draft, refused = await _try(context, key, edit)
    await context.show(rule_editor.with_note(await _editor(context, draft), refused))


async def _try(context: InteractionContext, key: str, edit: Edit) -> tuple[Draft, str | None]:
    """The rules after an edit or, if it can't work, as they were and with the reason."""
    context.services.limits.reports.spend(context.user_id)
    draft = await _load(context, key)
    try:
        return await _store(context, draft, edit), None
    except WordedRefusal:
        raise
    except Refusal as refusal:
        reason = explain_rules(context.say, refusal)
        return draft, "⚠️ " + context.say("**Not changed.** {reason}", reason=reason)


async def _load(context: InteractionContext, key: str) -> Draft:
    if key == Subject.SERVER:
        context.require_moderators_message()
        defaults = await context.preferences.server_defaults(context.guild_id)
        return Draft(Subject.SERVER, key, defaults.setup)
    if _GAME_ID.fullmatch(key):
        game = await context.games.get(int(key))
        hosting.require_host(game, context.user_id)
        return _of_lobby(game)
    return _of_solo(parse_request(key))


async def _store(context: InteractionContext, draft: Draft, edit: Edit) -> Draft:
    if draft.subject is Subject.LOBBY:
        changed = await context.change(
            int(draft.key), lambda game: hosting.edit(game, context.user_id, edit, context.now)
        )
        return _of_lobby(changed.game)
    setup = edit(draft.setup)
    setup.rules.check(draft.players or MIN_PLAYERS)
    if draft.subject is Subject.SOLO:
        return _of_solo(replace(parse_request(draft.key), setup=setup))
    defaults = replace(await context.preferences.server_defaults(context.guild_id), setup=setup)
    language = context.table_language(defaults.language)
    await context.preferences.set_server_defaults(context.guild_id, defaults, language)
    return replace(draft, setup=setup)


def _of_lobby(game: Game) -> Draft:
    return Draft(Subject.LOBBY, str(game.id), game.setup, max(MIN_PLAYERS, len(game.seats)))


def _of_solo(request: TableRequest) -> Draft:
    levels = request.computers or (Level.NORMAL,)
    token = request_token(TableRequest(request.setup, levels))
    return Draft(Subject.SOLO, token, request.setup, 1 + len(levels))


BUTTONS = (
    ButtonRoute("house", press_house),
    ButtonRoute("house-back", press_back),
    ButtonRoute("house-all", press_all),
    ButtonRoute("house-start", choose_start),
    ButtonRoute("house-reset", press_reset),
    ButtonRoute("house-usual", press_usual_length),
    ButtonRoute("house-cards", choose_cards),
    ButtonRoute("house-effect", press_effect),
    ButtonRoute("house-rule", choose_rule),
    ButtonRoute("house-number", press_number),
    ButtonRoute("house-step", press_step),
    ButtonRoute("house-name", press_name),
    ButtonRoute("house-save", submit_name),
    ButtonRoute("house-sets", press_sets),
    ButtonRoute("house-forget", choose_forget),
)
