"""One line for each figure."""

from statistics import quantiles

DECIMALS = {"": 3, "KB": 0, "MB": 2, "ms": 0, "steps": 0}


def report(name: str, figure: float, unit: str = "", *, must: float = 0, goal: float = 0) -> None:
    line = f"{name:<58}{figure:>10,.{DECIMALS[unit]}f} {unit:<5}"
    if must:
        verdict = "meets the goal" if figure <= goal else "met" if figure <= must else "FALLS SHORT"
        line += f"  must {must:g}, goal {goal:g}: {verdict}"
    print(line, flush=True)


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]
