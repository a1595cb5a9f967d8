"""One line for each figure."""

from statistics import quantiles

DECIMALS = {"": 3, "KB": 0, "MB": 2, "ms": 0, "steps": 0, "times": 0, "µs": 0}
FRAME = 1000 / 60


def report(
    name: str, figure: float, unit: str = "", *, must: float = 0, goal: float = 0, rate: int = 1
) -> None:
    """The targets are for a processor that is not slowed."""
    name += f", CPU ÷ {rate}" * (rate > 1)
    line = f"{name:<72}{figure:>10,.{DECIMALS[unit]}f} {unit:<5}"
    if must and rate == 1:
        verdict = "meets the goal" if figure <= goal else "met" if figure <= must else "FALLS SHORT"
        line += f"  must {must:.4g}" + f", goal {goal:.4g}" * bool(goal) + f": {verdict}"
    print(line, flush=True)


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]
