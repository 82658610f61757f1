// Bedside is a Discord bot that keeps the wounded, the unconscious and the comatose for a
// role-playing table. Run `bedside help` for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"bedside/cmd/bedside/doctor"
	"bedside/store"
)

const usage = `Usage:
  bedside                   run the bot on Discord
  bedside play              use the same commands in this terminal, with no Discord
  bedside doctor            check the settings, the token, the database and the backups
  bedside backup [FILE]     make a checked backup now, whether or not the bot is running
  bedside restore FILE      put a backup in the database's place, keeping what was there
  bedside servers           list the servers that have data, with their size and last use
  bedside forget server ID  delete all of a server's data, after asking
  bedside forget user ID    erase a person from every server, after asking
  bedside health            ask the running bot whether it is well (needs BEDSIDE_HTTP)
  bedside version           say which build this is
  bedside help              show this

Settings, from the environment or else from the file .env in this folder:
  DISCORD_TOKEN             the bot's token; the only one needed
  BEDSIDE_GAME              nwod or sohl, for only that game's commands (both)
  BEDSIDE_DB                the database file (bedside.db; bedside-play.db for play)
  BEDSIDE_HTTP              where to serve /healthz and /metrics, such as 127.0.0.1:8080
  DISCORD_API_URL           Discord's REST base, for a REST proxy`

// A program is one run, with its standard streams.
type program struct {
	in       io.Reader
	out, log io.Writer
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the program at once.
	if err := (program{os.Stdin, os.Stdout, os.Stderr}).run(ctx, os.Args[1:]...); err != nil {
		fmt.Fprintln(os.Stderr, "bedside:", err)
		os.Exit(1)
	}
}

func (p program) run(ctx context.Context, args ...string) error {
	switch {
	case len(args) == 2 && args[0] == "restore":
		return p.restore(ctx, args[1])
	case len(args) == 2 && args[0] == "backup" && !strings.HasPrefix(args[1], "-"):
		return p.backUp(ctx, args[1])
	case len(args) > 0 && args[0] == "forget":
		return p.forget(ctx, args[1:])
	}
	switch strings.Join(args, " ") {
	case "":
		return p.serve(ctx)
	case "play":
		return p.play(ctx)
	case "doctor":
		return doctor.Run(ctx, p.out, store.Format)
	case "backup":
		return p.backUp(ctx, "")
	case "servers":
		return p.servers(ctx)
	case "restore":
		return errors.New("name the backup to restore: bedside restore FILE. bedside doctor shows the newest")
	case "health":
		return p.health(ctx)
	case "version", "--version":
		return p.say(version())
	case "help", "--help", "-h":
		return p.say(usage)
	default:
		// The arguments are not repeated, in case one is the token.
		return errors.New("that is not one of the commands\n\n" + usage)
	}
}

func (p program) say(text string) error {
	_, err := fmt.Fprintln(p.out, text)
	return err
}
