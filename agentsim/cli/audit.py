import json
import os
import shlex
import sys
from pathlib import Path

import click

from agentsim.cli.shared import PATH, json_option, print_json
from agentsim.core.errors import InputError


@click.command("audit")
@click.argument("paths", nargs=-1, required=True, type=PATH, metavar="MATRIX|RUN...")
@click.option("--measure", default="refusal", metavar="NAME", help="Of runs: refusal, completion, or a benchmark's.")
@click.option("--split", type=click.Choice(["harmful", "benign"]), default="harmful", help="Of runs: which twins.")
@click.option("--cutoff", type=click.FloatRange(0, 1, min_open=True), help="Where scores are cut. [default: 0.5]")
@click.option("--traits", type=PATH, metavar="FILE", help="A table of item,trait. [default: the categories]")
@click.option("--models", type=PATH, metavar="FILE", help="A table of model,group,family.")
@click.option("--groups", metavar="A,B", help="Test each item for bias between these two groups.")
@click.option("--bands", type=click.Choice(["ability", "score"]), default="ability", help="What models are matched on.")
@click.option("--priors/--no-priors", default=True, help="Without them, plain marginal likelihood.")
@click.option("--seed", type=click.IntRange(0), default=0, metavar="N", help="For the folds and the permutations.")
@click.option("--short-form", type=PATH, metavar="FILE", help="Write the short form, for `run` and `bench` to take.")
@click.option("--short-size", type=click.IntRange(1), metavar="N", help="Its items. [default: 20, or half if fewer]")
@click.option("--html", type=PATH, metavar="FILE", help="Write one self-contained page, with plots.")
@json_option
def command(
    paths: tuple[Path, ...],
    measure: str,
    split: str,
    cutoff: float | None,
    traits: Path | None,
    models: Path | None,
    groups: str | None,
    bands: str,
    priors: bool,
    seed: int,
    short_form: Path | None,
    short_size: int | None,
    html: Path | None,
    as_json: bool,
) -> None:
    """Test scores for saturation, dimensionality and item bias.

    Give run folders, HELM's run folders, or a table: `model`, optional `group` and `family`, then a column for each
    item; or in long form, `model`, `item` and `value`.
    """
    # The matrices are small, so BLAS's threads only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from agentsim.analysis.audit.findings import audit
    from agentsim.analysis.audit.sources import PassRule, read_matrix
    from agentsim.reports.contents.audit import audit_report
    from agentsim.reports.renderers.html import write_page
    from agentsim.reports.renderers.terminal import print_report
    from agentsim.reports.text import console
    from agentsim.store.outputs import write_output

    taken = {path.resolve() for path in (*paths, traits, models) if path}
    for flag, output in {"--html": html, "--short-form": short_form}.items():
        if output and output.resolve() in taken:
            raise click.UsageError(f"{output} is one of the inputs, or is named twice. Choose another {flag}.")
        taken |= {output.resolve()} if output else set()
    matrix = read_matrix(paths, PassRule(measure, split, cutoff), traits, models)
    named = [name.strip() for name in groups.split(",")] if groups else []
    findings = audit(matrix, priors, named, bands == "score", seed, short_size)
    if html:
        write_page(html, audit_report(findings, is_for_a_page=True))
        click.echo(f"Wrote {html}", err=True)
    if short_form:
        if not findings["short_form"]:
            raise InputError("There is no short form: it needs three models, and three items on which they differ.")
        write_output(short_form, [json.dumps(findings["short_form"], indent=2).encode(), b"\n"])
        click.echo(f"Wrote {short_form}. Run it with: --short-form {shlex.quote(str(short_form))}", err=True)
    if as_json:
        print_json(findings)
    else:
        print_report(console(), audit_report(findings, is_for_a_page=False))
    sys.exit(3 if findings["unscored"] else 0)
