"""Seeds for the chance that no server draws: the page's own, and the offline engine's."""

import base64
import hashlib

# Mulberry32.
_GENERATOR = """(state) => () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
}"""

# Bytes make ids, which must differ between devices, and so stay random. Whole words are a try-out's seed.
# Each worker is named after a seed of its own, or it would draw the room codes of the one before.
_IN_PAGE = f"""(seed) => {{
    const next = ({_GENERATOR})(seed);
    const fill = crypto.getRandomValues.bind(crypto);
    Math.random = () => next() / 2 ** 32;
    crypto.getRandomValues = (array) => array instanceof Uint32Array ? array.fill(next()) : fill(array);
    window.Worker = class extends Worker {{
        constructor(address, options) {{
            const counts = window.localStorage ?? {{}};
            counts.workers = Number(counts.workers ?? 0) + 1;
            super(address, {{ ...options, name: String(seed * 1000 + Number(counts.workers)) }});
        }}
    }};
}}"""

_IN_WORKER = f"""{{
    const next = ({_GENERATOR})(Number(self.name));
    crypto.getRandomValues = (array) => (array.forEach((_, at) => (array[at] = next())), array);
}}
"""


def seed_pages(context, seed):
    context.add_init_script(f"({_IN_PAGE})({seed})")


def seed_engine(app):
    """Changes a copy of the built app, so that the system's generator under Pyodide follows the seed."""
    (worker,) = app.glob("assets/worker-*.js")
    before, keeper = digest_of(worker), app / "service-worker.js"
    worker.write_text(_IN_WORKER + worker.read_text("utf-8"), "utf-8")
    keeper.write_bytes(keeper.read_bytes().replace(before, digest_of(worker)))


def digest_of(file):
    """As the service worker's list of files has it."""
    return base64.b64encode(hashlib.sha256(file.read_bytes()).digest())
