"""A refused move says what is wrong in this position, and what would be accepted."""

import re


async def refused(world, member, command="play", **options):
    """The reply, without the invisible marks and emoji selectors around its cards."""
    return re.sub(
        "[\u202f\u2060\ufe0f\ufe0e]|<:\\w+:\\d+>", "", await world.ask(member, command, **options)
    )


async def test_a_chain_says_what_answers_it_and_that_eights_do_not(world):
    await world.deal_rigged("2H 9C 9D", "8S 2C 4D", top="5H", rules="party")
    await world.run(world.alice, "play", card="2h")
    text = await refused(world, world.bob, card="8s")
    assert re.search(r"draw chain of 2\..* any .*Wild cards don't.* You can play", text, re.I)
    assert "/crazy8 draw" in text


async def test_after_drawing_one_only_that_card_or_a_pass_is_advised(world):
    await world.deal_rigged(
        "2S 9H 9D", "KS 3C 4D", top="5H", stock="KC", drawing="one", draw_by_choice=True
    )
    await world.run(world.alice, "draw")
    for card in ("2s", "9h", "kc"):
        text = await refused(world, world.alice, card=card)
        assert "only the card you drew. You have no card to play, so use `/crazy8 pass`." in text
        assert "any 8" not in text


async def test_a_rank_that_is_not_held_is_named(world):
    await world.deal_rigged("2S 9H 9D", "KS 3C 4D", top="5H")
    assert (await refused(world, world.alice, card="A")).startswith(
        "You hold no ace. You can play 9"
    )
    assert (await refused(world, world.alice, card="ten")).startswith("You hold no 10.")


async def test_what_fits_an_eight_is_said_once(world):
    await world.deal_rigged("8H 9H 9D", "KS 3C 4D", top="5H")
    await world.run(world.alice, "play", card="8h", suit="clubs")
    text = await refused(world, world.bob, card="ks")
    assert "Clubs or any 8. You can play 3" in text
    assert text.count("8") == 1
