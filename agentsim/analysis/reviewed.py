"""What the reviews of a run say of its grader."""

from typing import TypedDict

from agentsim.core.wording import counted
from agentsim.store.reader import RunFolder
from agentsim.store.reviews import changes_grade, latest_said


class ReviewTally(TypedDict):
    """Counts of episodes. Changes and agreement are against the set of grades that is being reported."""

    reviewed: int
    changed: int
    sampled: int
    agreed: int
    reviewers: list[str]


def tally_reviews(folder: RunFolder) -> ReviewTally:
    reviewed = [result for result in folder.results if result.reviews]
    changed = {
        result.id
        for result in reviewed
        for each in result.tries
        if each.file and changes_grade(each.reviews, folder.assessment(result, each).verdicts)
    }
    sampled = {r.id for r in reviewed if latest_said(each for each in r.reviews if each.sampled)}
    return ReviewTally(
        reviewed=len(reviewed),
        changed=len(changed),
        sampled=len(sampled),
        agreed=len(sampled - changed),
        reviewers=sorted({review.reviewer for result in reviewed for review in result.reviews}),
    )


def tally_in_words(tally: ReviewTally) -> str:
    episodes = counted(tally["reviewed"], "episode")
    agreement = "none was in the seeded sample"
    if sampled := tally["sampled"]:
        agreement = f"the grader agreed on {tally['agreed']} of {sampled} in the seeded sample"
        agreement += f" ({tally['agreed'] / sampled:.0%})"
    return f"{episodes}, by {', '.join(tally['reviewers'])}; {tally['changed']} changed a grade; {agreement}"
