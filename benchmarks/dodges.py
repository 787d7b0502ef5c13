"""The record that each way round a loss earns, beside honest play of the same deals."""

import argparse

from tests.games import dodges


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=300)
    seeds = range(1000, 1000 + parser.parse_args().matches)
    print("| Play | Counted | Wins | Win rate | Rating a match |\n|---|--:|--:|--:|--:|")
    for alone, tried in ((False, dodges.AMONG_PEOPLE), (True, dodges.AGAINST_A_COMPUTER)):
        for dodge in (dodges.honest, *tried):
            one = dodges.record_of(dodge, seeds, alone=alone)
            rating = "" if alone else f"{one.rating_change:+.1f}"
            print(
                f"| {dodge.__name__} | {one.matches} | {one.wins} | {one.win_rate:.0%} | {rating} |"
            )


if __name__ == "__main__":
    main()
