"""The commands that open the window."""

from __future__ import annotations

import gc
from pathlib import Path
from typing import TYPE_CHECKING

from compendium.cli.base import Commands, Mistake, check_pygame, names_a_file, saved_match, say
from compendium.message import Msg, msg

if TYPE_CHECKING:
    import argparse

    from compendium.ui.launch import Start

_HIGHEST_PORT = 65535


class InAWindow(Commands):
    def open(self, args: argparse.Namespace | None = None) -> None:
        # Starting makes much that stays and no garbage. The window turns collecting on again.
        gc.disable()
        check_pygame()
        from compendium.ui import launch

        self._run_window(launch.at_catalogue)

    def play(self, args: argparse.Namespace) -> None:
        info = self.game_named(args.game)
        check_pygame()
        from compendium.ui import launch

        self._run_window(launch.at_game_page(info))

    def host(self, args: argparse.Namespace) -> None:
        from compendium.match import Match
        from compendium.phones import addresses
        from compendium.storage import saves

        save = None
        if names_a_file(args.target):
            match, warning = saved_match(args.target)
            path = Path(args.target).resolve()
            # A file from elsewhere is played on as a copy among the box's own matches.
            own = path.parent == saves.shelf(saves.UNFINISHED).resolve()
            save = saves.SaveFile(path, damaged=warning is not None) if own else None
        else:
            info = self.game_named(args.target)
            match = Match.new(info.id, options=info.usual_options(self.lang))
        if not 0 <= args.port <= _HIGHEST_PORT:
            raise Mistake(msg("cli.bad-port", n=_HIGHEST_PORT))
        if args.address is not None and not addresses.is_allowed(args.address):
            raise Mistake(msg("phones.not-private", address=args.address))
        check_pygame()
        from compendium.ui import launch

        def tell(news: Msg | str) -> None:
            if isinstance(news, Msg):
                raise Mistake(news)
            say(news)

        start = launch.at_table_with_phones(match, save, args.address, args.port, tell)
        self._run_window(launch.at_catalogue, then=start)

    def replay(self, args: argparse.Namespace) -> None:
        match, warning = saved_match(args.file)
        check_pygame()
        from compendium.ui import launch

        self._run_window(launch.at_replay(match, warning), only_reads=True)

    def _run_window(self, start: Start, only_reads: bool = False, then: Start | None = None) -> None:
        from compendium.ui import launch
        from compendium.ui.window import NoDisplay

        try:
            window = launch.open_window(self.settings, self.lang, start)
        except NoDisplay as error:
            raise Mistake(msg("cli.no-display")) from error
        if not launch.run_window(window, only_reads, then):
            raise Mistake(msg("cli.second-window"))
