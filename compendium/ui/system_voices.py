"""The voices of Windows, macOS and Linux, through Prism. Screen readers are left to their users."""

from contextlib import suppress

from prism import Backend, BackendId, Context, PrismError

# On Windows only OneCore has the Czech voice.
_SYNTHESISERS = (BackendId.ONE_CORE, BackendId.SAPI, BackendId.AV_SPEECH, BackendId.SPEECH_DISPATCHER)


class SystemVoices:
    def __init__(self) -> None:
        self._context = Context()
        self._backends: list[Backend] = []
        for synthesiser in filter(self._context.exists, _SYNTHESISERS):
            with suppress(PrismError, ValueError):
                self._backends.append(self._context.create(synthesiser))
        self._voices: dict[str, tuple[Backend, int] | None] = {}

    def speak(self, lang: str, text: str, volume: float) -> bool:
        """False if there is no voice for it."""
        for backend in self._backends:
            with suppress(PrismError):
                backend.stop()
        if text and lang not in self._voices:
            self._voices[lang] = self._find(lang)
        if not text or (voice := self._voices[lang]) is None:
            return False
        backend, backend.voice = voice
        backend.volume = volume
        backend.speak(text)
        return True

    def _find(self, lang: str) -> tuple[Backend, int] | None:
        """The family's usual voice if it has the language, or else the first that has."""
        for backend in self._backends:
            voices = list(range(backend.voices_count))
            with suppress(PrismError):
                voices.insert(0, backend.voice)
            for voice in voices:
                if backend.get_voice_language(voice).lower().replace("_", "-").partition("-")[0] == lang:
                    return backend, voice
        return None
