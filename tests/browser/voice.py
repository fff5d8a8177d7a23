"""A stand-in for the device's voice, which writes down what it is asked to read.

A headless browser has none, and without one the guide's bubble lacks its button to hear it again.
"""

_VOICE = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: navigator.language, localService: true, voiceURI: 'test' }];
    speechSynthesis.speak = (utterance) => { spoken.push(utterance.text); utterance.onend?.(); };
"""


def with_a_voice(page):
    page.add_init_script(_VOICE)
    return page


def spoken(page):
    return page.evaluate("spoken")


def wait_until_spoken(page, text):
    page.wait_for_function("text => spoken.some((said) => said.includes(text))", arg=text)
