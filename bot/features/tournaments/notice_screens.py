"""What an entrant is told by DM or, if no DM can reach them, by a mention in the channel."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.records.figures import MEDALS
from bot.features.tournaments import scoring, wording
from bot.features.tournaments.model import FEWEST_ENTRANTS, Notice, Tournament
from bot.render.context import RenderContext
from bot.render.names import mention, place_text, plain, when
from bot.render.screen import Button, Screen, Style, facts, in_rows, lines


@dataclass(frozen=True)
class Subject:
    """What a tournament's notices are about."""

    tournament: Tournament
    message_id: int | None
    """Its sign-up or standings."""
    following: Tournament | None
    """The next weekly edition, if people can still enter that."""


def is_outdated(subject: Subject, notice: Notice, user_id: int) -> bool:
    """Whether what a notice would say is no longer so."""
    tournament = subject.tournament
    if notice is Notice.SITS_OUT:
        return bool(tournament.outcome)
    if notice in (Notice.REMINDER, Notice.PUT_OFF):
        organises = notice is Notice.PUT_OFF and user_id == tournament.organiser_id
        entered = tournament.find_entrant(user_id) is not None
        return not (tournament.signing_up and (entered or organises))
    return False


def needs_a_decision(subject: Subject, notice: Notice) -> bool:
    """Whether a notice asks people to turn up, withdraw or enter. No other rings a phone."""
    offers_next = notice is Notice.ENDED and subject.following is not None
    return offers_next or notice in (Notice.REMINDER, Notice.PUT_OFF)


def by_dm(say: RenderContext, subject: Subject, notice: Notice, user_id: int) -> Screen:
    """One person's notice."""
    tournament = subject.tournament
    own = _own_result(say, tournament, user_id) if notice is Notice.ENDED else None
    where = f"-# {place_text(say, tournament.place)}"
    text = lines(own, _news(say, subject, notice), _next_edition(say, subject, notice), where)
    buttons = _buttons(say, subject, notice, [user_id])
    if subject.message_id and notice is not Notice.REMOVED:
        address = wording.message_address(tournament, subject.message_id)
        buttons.append(Button(say("Go to tournament"), address, Style.LINK))
    return Screen(text, rows=in_rows(buttons))


def by_mention(
    say: RenderContext, subject: Subject, notice: Notice, user_ids: Sequence[int]
) -> Screen:
    """The same notice for several people at once."""
    tournament = subject.tournament
    if notice is Notice.ENDED and tournament.has_result:
        people = lines(*(facts(mention(one), _place(say, tournament, one)) for one in user_ids))
    else:
        people = " ".join(map(mention, user_ids))
    text = lines(_news(say, subject, notice), people, _next_edition(say, subject, notice))
    return Screen(text, rows=in_rows(_buttons(say, subject, notice, user_ids)))


def _news(say: RenderContext, subject: Subject, notice: Notice) -> str:
    tournament = subject.tournament
    name, start = plain(tournament.terms.name), tournament.sign_up_ends_at
    match notice:
        case Notice.REMINDER:
            lacking = FEWEST_ENTRANTS - len(tournament.entrants)
            return lines(
                "⏰ " + say("**{tournament}** starts {when}.", tournament=name, when=when(start)),
                say("If you can't play, please withdraw, so that no table waits for you."),
                say.plural(
                    "It needs {count} more person, or it will be called off.",
                    "It needs {count} more people, or it will be called off.",
                    lacking,
                )
                if lacking > 0
                else None,
            )
        case Notice.PUT_OFF:
            why = say(
                "I was offline when **{tournament}** should have started, so it is put off. "
                "Everyone who entered is still in.",
                tournament=name,
            )
            return lines(why, wording.start_time(say, start))
        case Notice.SITS_OUT:
            return say(
                "You're on holiday, so **{tournament}** is playing this stage without you. I'll "
                "seat you in any stage that is dealt once you're back.",
                tournament=name,
            )
        case Notice.REMOVED:
            return say("A moderator removed you from **{tournament}**.", tournament=name)
        case Notice.ENDED:
            return wording.verdict(say, tournament)


def _own_result(say: RenderContext, tournament: Tournament, user_id: int) -> str | None:
    if not (tournament.has_result and (place := _place(say, tournament, user_id))):
        return None
    medals = {row.entrant.user_id: row.place for row in scoring.podium(tournament)}
    medal = MEDALS[medals[user_id]] if user_id in medals else "🏁"
    return f"{medal} " + say("Your result: {result}", result=place)


def _place(say: RenderContext, tournament: Tournament, user_id: int) -> str | None:
    rows = scoring.standings(tournament)
    row = next((row for row in rows if row.entrant.user_id == user_id), None)
    if row is None or not tournament.has_seated(row.index):
        return None
    if row.entrant.moderated:
        return say("No points, for using a moderator's powers")
    return wording.placing(say, row.place, row.points)


def _next_edition(say: RenderContext, subject: Subject, notice: Notice) -> str | None:
    if notice is not Notice.ENDED or subject.following is None:
        return None
    return say("The next one starts on {time}.", time=when(subject.following.sign_up_ends_at, "F"))


def _buttons(
    say: RenderContext, subject: Subject, notice: Notice, user_ids: Sequence[int]
) -> list[Button]:
    tournament, buttons = subject.tournament, []
    entered = any(one.user_id in user_ids for one in tournament.entrants)
    if notice is Notice.ENDED:
        if subject.following:
            buttons.append(wording.enter_button(say("Enter the next one"), subject.following.id))
        if tournament.has_result:
            buttons.append(wording.standings_button(say, tournament))
    elif notice is not Notice.REMOVED and entered:
        buttons.append(wording.withdraw_button(say, tournament))
    return buttons
