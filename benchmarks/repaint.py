"""From a click to the new plot, timed in the browser."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat

from benchmarks.timing import compare
from handlab.authoring.compose import KERNEL
from handlab.course.catalogue import LESSONS
from handlab.course.lesson import PROSE
from tests.jupyter_lab import running_lab

OURS = 'from handlab import widgets\nwidgets.BlackjackHand("AS 2D")'
USUAL = """
import itertools, ipywidgets, matplotlib.pyplot as plt
from handlab import blackjack

button, output = ipywidgets.Button(tooltip="3 of clubs"), ipywidgets.Output()
hands = itertools.cycle(["AS 2D", "AS 2D 3C"])

def repaint(_button):
    odds = blackjack.next_card_odds(next(hands))
    with output:
        output.clear_output(wait=True)
        plt.bar([str(total) for total in odds], [float(chance) for chance in odds.values()])
        plt.gca().set(title="The next card", xlabel="total", ylabel="chance")
        plt.show()

button.on_click(repaint)
repaint(button)
ipywidgets.VBox([button, output]).add_class("hl-Usual")
"""
_CLICK_TO_PAINT = """async widget => {
    const plot = () => widget.querySelector("svg, img");
    const content = () => plot()?.src ?? plot()?.textContent;
    const frame = () => new Promise(requestAnimationFrame);
    const before = content(), start = performance.now();
    widget.querySelector("[title='3 of clubs']").click();
    while (!content() || content() === before || plot().complete === false) await frame();
    await frame();
    return (performance.now() - start) / 1000;
}"""

_THEORY = (
    "TwoEvents",
    "SuccessCounts",
    "WaitingTimes",
    "MatchingCards",
    "JointTable",
    "BellCurve",
    "SeedToCurve",
    "SmallChain",
)
_WITH_CALCULUS = {
    name
    for number in LESSONS
    if number > "20"
    for name in re.findall(r"widgets\.(\w+)\(", LESSONS[number].read(PROSE))
}
_CHANGE_TO_LAST_PAINT = """async widget => {
    let last = 0;
    const watcher = new MutationObserver(() => requestAnimationFrame(() => (last = performance.now())));
    watcher.observe(widget, { subtree: true, childList: true, characterData: true });
    const start = performance.now(), list = widget.querySelector("select");
    const button = widget.querySelector("[title='3 of clubs'], .hl-primary");
    const handle = widget.querySelector(".noUi-handle");
    if (button) button.click();
    else if (!list) {
        const key = (handle.flip ^= 1) ? "ArrowRight" : "ArrowLeft";
        handle.dispatchEvent(new KeyboardEvent("keydown", { key }));
    } else {
        list.selectedIndex = (list.selectedIndex + 1) % list.length;
        list.dispatchEvent(new Event("change", { bubbles: true }));
    }
    await new Promise(done => setTimeout(done, 900));
    watcher.disconnect();
    if (!last) throw new Error(`${widget.className} did not change`);
    return (last - start) / 1000;
}"""


def _change(lab: Any, name: str) -> float:
    lab.widget(name).scroll_into_view_if_needed()
    return float(lab.widget(name).evaluate(_CHANGE_TO_LAST_PAINT))


def _click(lab: Any, name: str) -> float:
    lab.page.wait_for_timeout(400)
    return float(lab.widget(name).evaluate(_CLICK_TO_PAINT))


def _show(lab: Any, name: str, sources: Iterable[str]) -> None:
    cells = list(map(nbformat.v4.new_code_cell, sources))
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=KERNEL), lab.folder / name)
    lab.open(name)
    assert lab.run_all() == []


def run(passes: int) -> Iterator[str]:
    with TemporaryDirectory() as scratch, running_lab(Path(scratch)) as lab:
        _show(lab, "repaint.ipynb", (OURS, USUAL))
        lab.widget("Usual").locator("img").wait_for(state="attached")
        ours, usual = partial(_click, lab, "BlackjackHand"), partial(_click, lab, "Usual")
        yield compare("click to repaint / Output and plt.show", ours, usual, 2, 3 * passes)
        targets = dict.fromkeys(_THEORY, 1 / 2) | dict.fromkeys(sorted(_WITH_CALCULUS), 1 / 3)
        _show(lab, "theory.ipynb", (OURS, *(f"widgets.{name}()" for name in targets)))
        for name, target in targets.items():
            theirs, first = (partial(_change, lab, each) for each in (name, "BlackjackHand"))
            yield compare(f"{name} / lesson 01's widget", theirs, first, target, passes)
