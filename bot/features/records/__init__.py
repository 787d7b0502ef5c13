"""What finished matches add up to: results, ratings, boards, statistics and score sheets."""
