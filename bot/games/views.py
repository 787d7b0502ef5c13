"""What renderers may know of a game. A seat's own cards come only as its `SeatView`."""

from dataclasses import dataclass

from bot.games import lobby, pauses, results
from bot.games.clock import Alarm
from bot.games.game import Game
from bot.games.guest_list import GuestList
from bot.games.kinds import Kind
from bot.games.place import Place
from bot.games.recaps import Recap
from bot.games.seats import PLAYED_FOR_PERSON, Author, Seat, Standing
from bot.games.setup import Pace, Setup
from bot.games.status import Ending, Status, Vote
from bot.games.verdicts import Verdict, verdicts
from engine.rules import Rules
from engine.views import PublicView


@dataclass(frozen=True)
class TableView:
    """Everything about a game that anyone in its channel may see."""

    id: int
    place: Place
    status: Status
    ending: Ending | None
    setup: Setup
    rules: Rules
    seats: tuple[Seat, ...]
    public: PublicView | None
    """None until the deal."""
    played_for: dict[int, Author]
    """The steps of this round that were made in a person's place, and by what."""
    recaps: tuple[Recap, ...]
    """The latest finished rounds, oldest first."""
    awaited: dict[Vote, list[int]]
    """For each motion that has been made, the seats that have yet to agree."""
    proposers: dict[Vote, int]
    may_propose: tuple[Vote, ...]
    slow_pace: Pace | None
    onlookers: tuple[int, ...]
    onlookers_at: float
    guests: GuestList
    hours_ahead: tuple[int | None, ...]
    """In a lobby, the gaps between its people's time zones."""
    standings: tuple[Standing, ...]
    """Empty until the game is over."""
    verdicts: tuple[Verdict, ...]
    lapses_at: float
    """Only a lobby lapses."""
    deadline: float | None
    alarm_at: float
    anyone_deals_at: float
    kind: Kind
    part_of: int
    offers_hints: bool
    hinted: bool
    sealed_until: float
    missing_permissions: tuple[str, ...]
    """What the bot may not do in the channel, by discord.py's names."""

    @property
    def host(self) -> Seat:
        """A lobby's host."""
        return next(seat for seat in self.seats if seat.staying)

    @property
    def recap(self) -> Recap | None:
        """The last finished round."""
        return self.recaps[-1] if self.recaps else None

    @property
    def running_score(self) -> list[tuple[Seat, int]]:
        """Each person with their wins against just these others, best first, if that is known."""
        awaited = self.guests.offer.awaited if self.guests.offer else ()
        people = [seat for seat in (*self.seats, *awaited) if not (seat.level or seat.late)]
        known = [(seat, seat.wins) for seat in people if seat.wins is not None]
        has_score = len(known) == len(people) > 1 and any(wins for _, wins in known)
        return sorted(known, key=lambda pair: -pair[1]) if has_score else []

    @property
    def scored_for_stage(self) -> bool:
        """Whether the match has earned points in a contest that it is part of."""
        return any(seat.stage_result for seat in self.seats)

    @property
    def target(self) -> int:
        """The total that ends the match, or would with the present seats."""
        return self.public.target if self.public else self.rules.target_for(max(2, len(self.seats)))


@dataclass(frozen=True)
class Listing:
    """One line of a person's list of games."""

    id: int
    place: Place
    status: Status
    my_turn: bool
    away: bool
    deadline: float | None
    kind: Kind = Kind.TABLE
    waits_until: float | None = None
    """Set while the game waits for someone who is on holiday."""


def table_view(
    game: Game, viewer: int | None = None, missing_permissions: tuple[str, ...] = ()
) -> TableView:
    """The public view.

    Only the viewer's own auto-played turns are marked, since a forced move shows what a hand lacks.
    """
    public = game.match_seen_by(viewer).public_view() if game.checkpoint else None
    played_for = {
        step.number: Author(letter)
        for step in (public.history if public else ())
        if (letter := game.authors[step.number]) in PLAYED_FOR_PERSON
        and (letter != Author.AUTO_PLAY or step.seat == viewer)
    }
    proposers = pauses.proposers(game) if game.votes else {}
    return TableView(
        id=game.id,
        place=game.place,
        status=game.status,
        ending=game.ending,
        setup=game.setup,
        rules=public.rules if public else game.setup.rules,
        seats=game.seats,
        public=public,
        played_for=played_for,
        recaps=game.recaps,
        awaited={motion: pauses.awaited(game, motion) for motion in proposers},
        proposers=proposers,
        may_propose=pauses.may_propose(game),
        slow_pace=game.slow_pace,
        onlookers=game.clock.onlookers,
        onlookers_at=game.clock.told_at,
        guests=game.guests,
        hours_ahead=game.lobby_notes.hours_ahead,
        verdicts=verdicts(game),
        lapses_at=lobby.lapses_at(game),
        standings=results.standings(game) if game.status.over else (),
        deadline=game.deadline,
        alarm_at=game.clock.alarm_at,
        anyone_deals_at=lobby.anyone_deals_at(game),
        kind=game.kind,
        part_of=game.part_of,
        offers_hints=game.offers_hints,
        hinted=game.hinted,
        sealed_until=game.sealed_until,
        missing_permissions=missing_permissions,
    )


def listings(games: list[Game], user_id: int) -> list[Listing]:
    """A person's open games: those waiting on them first, the most urgent at the top."""
    found = [
        Listing(
            game.id,
            game.place,
            game.status,
            my_turn=game.waiting_on == user_id or game.place.is_private,
            away=(seat := game.seats[game.seat_of(user_id)]).away or seat.holiday is not None,
            deadline=game.deadline,
            kind=game.kind,
            waits_until=game.clock.alarm_at if game.clock.alarm is Alarm.HOLIDAY_ENDS else None,
        )
        for game in games
    ]
    return sorted(found, key=lambda g: (not g.my_turn, not g.away, g.deadline or float("inf")))
