"""The sample fight, a roll and a reload, in Firefox and in WebKit. A missing browser fails the test."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.hosting import Host


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH. docs/development.md says how to install it."
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    """It has no headless mode, so it is given a virtual screen."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_the_worked_example_survives_a_reload_in_mid_roll(browser):
    with Host() as host, browser() as driver:
        wait = WebDriverWait(driver, 120, poll_frequency=0.1)

        def ready():
            wait.until(
                lambda _: (
                    driver.execute_script("return document.documentElement.dataset.state")
                    in ("ready", "failed")
                )
            )
            assert driver.execute_script("return document.documentElement.dataset.state") == "ready", shown(
                "doing"
            )

        def shown(region):
            return driver.find_element(By.ID, region).get_attribute("textContent")

        def tap(*names):
            for name in names:
                worded = f"not(@data-face) and starts-with(concat(., ' '), '{name} ')"
                named = f"@aria-label='{name}' or @data-face='{name}' or ({worded})"
                wait.until(lambda _: not driver.execute_script("return document.getAnimations().length"))
                driver.find_elements(By.XPATH, f"//button[{named}][not(ancestor::*[@inert])]")[-1].click()

        driver.set_window_size(500, 950)
        driver.get(host.url)
        ready()
        tap("Try the dragon fight", "Attack with Maren", "Broadsword", "4", "10")
        driver.refresh()
        ready()
        assert "4 + Combat 3 + Broadsword 2 + Stress bonus 1 = 10" in shown("sheet")
        tap("Double down", "20")
        assert "8 boons" in shown("sheet")
        tap("Apply", "Roll for Tobin", "Roll")
        assert "Defeated (1)" in shown("main")
        assert "Tobin against 12" in shown("sheet")
