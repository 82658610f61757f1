// Bedside is a Discord bot that keeps the wounded, the unconscious and the comatose for a
// role-playing table. Run `bedside help` for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"bedside/cmd/bedside/settings"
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

// The live heap is so small that Go's garbage collector would run every few hundred commands, yet its default lets heavy
// work double the memory in use. A ballast makes it run less often, and a lower percentage limits the growth.
const (
	gcPercent = 35
	// ballastBytes count as live, but are never touched and so take no memory.
	ballastBytes = 17 << 20
)

func main() {
	var ballast []byte
	if os.Getenv("GOGC") == "" {
		ballast = make([]byte, ballastBytes)
		debug.SetGCPercent(gcPercent)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the program at once.
	said, err := run(ctx, os.Args[1:])
	runtime.KeepAlive(ballast)
	if err != nil {
		fmt.Fprintln(os.Stderr, "bedside:", err)
		os.Exit(1)
	}
	if said != "" {
		fmt.Println(said)
	}
}

// run carries out a command line, and returns what is left to print.
func run(ctx context.Context, args []string) (string, error) {
	name := strings.Join(args, " ")
	switch name {
	case "help", "--help", "-h":
		return usage, nil
	case "version", "--version":
		return version(), nil
	case "doctor":
		return "", doctor(ctx, os.Stdout)
	}
	var operand string
	if last := len(args) - 1; last > 0 && !strings.HasPrefix(args[last], "-") {
		name = strings.Join(args[:last], " ") + " OPERAND"
		operand = args[last]
	}
	s, err := settings.Load()
	if err != nil {
		return "", err
	}
	switch name {
	case "":
		return "", serve(ctx, s)
	case "play":
		return "", play(ctx, s)
	case "health":
		return health(ctx, s.HTTP)
	case "backup", "backup OPERAND":
		return backUp(ctx, s, operand)
	case "restore OPERAND":
		return restore(ctx, s.Database, operand)
	case "servers":
		return request(ctx, s, listServers, "")
	case "forget server OPERAND":
		return forget(ctx, s, describeServer, forgetServer, operand)
	case "forget user OPERAND":
		return forget(ctx, s, describeUser, forgetUser, operand)
	}
	// The arguments are not repeated, in case one is the token.
	return "", errors.New("that is not one of the commands\n\n" + usage)
}

// version gives the tag or commit that Go stamped on the build.
func version() string {
	build := "(unknown)"
	if info, ok := debug.ReadBuildInfo(); ok {
		build = info.Main.Version
	}
	return fmt.Sprintf("bedside %s %s/%s, database format %d", build, runtime.GOOS, runtime.GOARCH, store.Format.Version)
}
