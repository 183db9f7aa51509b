import click

from .running import load, run


@click.command()
@click.argument("app_file", metavar="APP")
@click.option("--force", is_flag=True, help="Save the model even if it fails the quality gate.")
def train(app_file: str, force: bool) -> None:
    """Train the model that reads free wording, behind the quality gate.

    Exits with 1 if the model fails the gate. The model that was saved before then goes on serving.

    \b
    Examples:
      bela train app.yaml
      bela train app.yaml --force
    """
    from bela import neural
    from bela.engine import Agent

    app, settings = load(app_file)
    path = neural.model_path(app, settings.data_dir)

    async def trained() -> neural.Training:
        agent = Agent(app)
        await agent.sync()
        return neural.train(agent)

    training = run(trained())
    click.echo(training.report)
    if not (training.report.passed or force):
        kept = (
            "The earlier model goes on serving" if path.is_file() else "Only the utterances' own wording is understood"
        )
        raise click.ClickException(
            f"the model failed the quality gate and was not saved. {kept}. "
            "Give the confused tools utterances that tell them apart, or use --force."
        )
    try:
        neural.save(training.model, path)
    except OSError as error:
        raise click.ClickException(f"cannot save {path}: {error.strerror}; check BELA_DATA_DIR") from None
    click.echo(f"Saved {path}" + ("" if training.report.passed else ", though it failed the quality gate"))
