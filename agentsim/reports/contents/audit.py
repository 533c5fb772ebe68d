"""The report of an audit has words, tables and plots."""

from collections.abc import Iterator
from typing import Any

from agentsim.analysis.audit.findings import FEWEST_FOR_A_FIRM_VERDICT, FEWEST_FOR_A_VERDICT, SATURATED_SET, Findings
from agentsim.analysis.audit.matrix import SATURATED_ITEM
from agentsim.reports.contents.numbers import NONE, cut_to
from agentsim.reports.report import Plot, Point, Report, ReportTable

_FIT_NAMES = {
    "1pl": "One trait, one slope (1PL)",
    "2pl": "One trait (2PL)",
    "exploratory2": "Two exploratory factors",
    "traits": "The given traits",
}
_ROWS_IN_A_TERMINAL = 20
_UNRELIABLE = 0.4
_CLEAR_LEAD = 0.02


def audit_report(findings: Findings, is_for_a_page: bool) -> Report:
    if is_for_a_page:
        tables = [*_tables(findings), _item_table("All items", findings["by_item"])]
    else:
        tables = [cut_to(_ROWS_IN_A_TERMINAL, table) for table in _tables(findings)]
    return Report("Score audit", sentences=list(_sentences(findings)), tables=tables, plots=list(_plots(findings)))


def _sentences(findings: Findings) -> Iterator[str]:
    easy = sum(item["saturated"] for item in findings["by_item"])
    state = f"saturated ({SATURATED_SET:.0%} or more): it hardly tells models apart" if findings["saturated"] else ""
    yield (
        f"{findings['models']} models pass {findings['pass_rate']:.1%} of {findings['items']} items, so the set is "
        f"{state or 'not saturated'}. {easy} items are passed by {SATURATED_ITEM:.0%} of models or more; "
        f"{findings['fitted_items']} vary enough to be fitted."
    )
    yield _about_traits(findings)
    if findings["reliability"] is not None:
        yield f"Read as one trait, its reliability is {findings['reliability']:.2f}."
    if short := findings["short_form"]:
        yield from _about_short_form(short)
    if findings["dif"]:
        yield _about_bias(findings["dif"])
    if findings["unscored"] or findings["missing_cells"]:
        counts = f"{findings['unscored']} results are unscored or missing; {findings['missing_cells']} cells are blank"
        yield f"{counts}. They count as neither a pass nor a failure."
    yield from findings["notes"]


def _about_traits(findings: Findings) -> str:
    if findings["models"] < FEWEST_FOR_A_VERDICT:
        return f"No verdict on how many traits it measures: that needs at least {FEWEST_FOR_A_VERDICT} models."
    if not findings["fits"]:
        return "No verdict on how many traits it measures: these models differ on too few items."
    caveat = f" This is provisional below {FEWEST_FOR_A_FIRM_VERDICT} models." if findings["provisional"] else ""
    if findings["verdict"] == "one_trait" and findings["reliability"] < _UNRELIABLE:
        return (
            f"Nothing richer beats one trait, but the items have so little in common that it is mostly noise.{caveat}"
        )
    if findings["verdict"] == "one_trait":
        return f"One trait is enough: nothing richer beats it on both BIC and held-out answers.{caveat}"
    winners = " and ".join(_FIT_NAMES[name].lower() for name, fit in findings["fits"].items() if fit["beats_one_trait"])
    return f"It measures several traits, which one score hides. Better on BIC and held-out answers: {winners}.{caveat}"


def _about_short_form(short: dict[str, Any]) -> Iterator[str]:
    if short["balanced"]:
        yield "The short form takes items from each trait in proportion."
    heldout = short["heldout"] or {}
    own, random = heldout.get("short_by_ability"), heldout.get("random_by_pass_rate")
    if own is not None and random is not None and own < random - _CLEAR_LEAD:
        yield (
            "To rank new models as the whole set does, as many items at random (--limit) do better than the "
            f"short form: {random:.2f} against {own:.2f}."
        )


def _about_bias(bias: dict[str, Any]) -> str:
    groups = " against ".join(f"{name} ({size})" for name, size in bias["groups"].items())
    flagged, ratio = sum(item["flagged"] for item in bias["items"]), bias["detectable_odds_ratio"]
    reach = f"could reliably find only an odds ratio of {ratio:,.1f} or more" if ratio else "has nothing to compare"
    power = f"The test is underpowered: it {reach}, so an unflagged item may well be biased."
    power = power if bias["underpowered"] else f"The test {reach.replace(' only', '')}."
    families = (
        "" if bias["has_families"] else " No families were given; near-duplicate models would raise false alarms."
    )
    return f"Item bias, {groups}, matched on {bias['matched_on']}: {flagged} items flagged. {power}{families}"


def _tables(findings: Findings) -> Iterator[ReportTable]:
    if findings["fits"]:
        rows = [
            [
                _FIT_NAMES[name] + ("" if fit["converged"] else ", not converged"),
                f"{fit['log_lik']:.2f}",
                f"{fit['bic']:.1f}",
                f"{fit['heldout_log_loss']:.4f}",
                NONE if name == "2pl" else f"{fit['gain']:+.4f} ± {fit['gain_error']:.4f}",
            ]
            for name, fit in findings["fits"].items()
        ]
        headers = ["", "Log-likelihood", "BIC", "Held-out log-loss", "Gain ± error"]
        yield ReportTable("Fits", headers, rows, "Lower BIC and log-loss are better. Gains are over the 2PL.")
    if traits := findings["trait_correlations"]:
        numbered = enumerate(zip(traits["traits"], traits["matrix"], strict=True), 1)
        rows = [[f"{number} {name}", *map(_figure, row)] for number, (name, row) in numbered]
        yield ReportTable("Correlations of the traits", ["", *(str(n + 1) for n in range(len(rows)))], rows)
    if findings["dif"]:
        yield from _bias_tables(findings["dif"])
    models = sorted(findings["by_model"], key=lambda model: (-(model["ability"] or 0), -model["pass_rate"]))
    rows = [[m["model"], f"{m['pass_rate']:.1%}", _figure(m["ability"]), _figure(m["error"])] for m in models]
    yield ReportTable("Models", ["", "Pass rate", "Ability", "Error"], rows, "Abilities are from the 2PL.")
    if short := findings["short_form"]:
        by_name = {item["item"]: item for item in findings["by_item"]}
        note = f"On these same models, its score correlates {_figure(short['correlation'])} with the whole."
        yield _item_table("Short form: the most informative items", [by_name[name] for name in short["items"]], note)
        if heldout := short["heldout"]:
            rows = [
                [label, *(_figure(heldout[f"{form}_by_{score}"]) for score in ("ability", "pass_rate"))]
                for form, label in {"short": "The short form", "random": "As many items at random"}.items()
            ]
            note = "Spearman correlations with the whole set, for models that had no part in choosing the items."
            yield ReportTable("How well the ranking is kept", ["", "By ability", "By pass rate"], rows, note)


def _bias_tables(bias: dict[str, Any]) -> Iterator[ReportTable]:
    scopes = {"all items": bias} | {f"within {trait}": own for trait, own in bias["within_traits"].items()}
    counts, rows = [], []
    for scope, own in scopes.items():
        flagged = [item for item in own["items"] if item["flagged"]]
        power = "underpowered" if own["underpowered"] else "adequate"
        counts.append([scope, power, str(len(own["items"])), str(len(flagged))])
        for item in flagged:
            figures = (_figure(item[name]) for name in ("odds_ratio", "mh_chisq", "lr_chisq"))
            rows.append([item["item"], scope, item["ets_class"] or NONE, *figures])
    yield ReportTable("Item bias", ["Matched on", "Power", "Items", "Flagged"], counts, labels=2)
    if rows:
        headers = ["", "Matched on", "ETS class", "Odds ratio", "MH χ²", "Regression χ²"]
        note = f"An odds ratio above 1 favours {next(iter(bias['groups']))}."
        yield ReportTable("Flagged items", headers, rows, note, labels=3)


def _item_table(title: str, items: list[dict[str, Any]], note: str = "") -> ReportTable:
    rows = [
        [i["item"], i["trait"] or "", f"{i['pass_rate']:.0%}", _figure(i["difficulty"]), _figure(i["discrimination"])]
        for i in items
    ]
    return ReportTable(title, ["", "Trait", "Pass rate", "Difficulty", "Discrimination"], rows, note, labels=2)


def _plots(findings: Findings) -> Iterator[Plot]:
    items = sorted(findings["by_item"], key=lambda item: item["pass_rate"])
    rates = [Point(i["item"], rank, i["pass_rate"], marked=i["saturated"]) for rank, i in enumerate(items, 1)]
    yield Plot("Items' pass rates, with the saturated in orange", "Item, by rank", "Pass rate", rates, y_is_share=True)
    if findings["fits"]:
        short = set(findings["short_form"]["items"])
        fitted = [
            Point(i["item"], i["difficulty"], i["discrimination"], marked=i["item"] in short)
            for i in items
            if i["difficulty"] is not None and abs(i["difficulty"]) <= 6
        ]
        abilities = [
            Point(m["model"], rank, m["ability"], m["ability"] - 1.96 * m["error"], m["ability"] + 1.96 * m["error"])
            for rank, m in enumerate(sorted(findings["by_model"], key=lambda model: model["ability"]), 1)
        ]
        yield Plot("Items, with the short form in orange", "Difficulty", "Discrimination", fitted)
        yield Plot("Abilities, with 95% intervals", "Model, by rank", "Ability", abilities)
    if findings["dif"]:
        tested = (item for item in findings["dif"]["items"] if item["mh_chisq"] is not None)
        points = [Point(i["item"], rank, i["mh_chisq"], marked=i["flagged"]) for rank, i in enumerate(tested, 1)]
        yield Plot("Item bias, with the flagged in orange", "Item", "Mantel-Haenszel χ²", points)


def _figure(value: float | None) -> str:
    return NONE if value is None else f"{value:.2f}"
