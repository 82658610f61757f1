package main

import (
	"bufio"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"bedside/bot/discord/discordtest"
)

// TestMain lets the test binary stand in for the program, so that tests meet real signals,
// exit codes and file locks.
func TestMain(m *testing.M) {
	if os.Getenv("BEDSIDE_TEST_AS_MAIN") != "" {
		main()
		return
	}
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A host is a new working folder with a token in .env, and a Discord to talk to.
type host struct {
	*testing.T
	discord *discordtest.Discord
}

func newHost(t *testing.T) host {
	h := host{t, discordtest.New(t)}
	t.Chdir(t.TempDir())
	t.Setenv("BEDSIDE_TEST_AS_MAIN", "1")
	t.Setenv("DISCORD_API_URL", h.discord.APIURL())
	for _, name := range []string{"DISCORD_TOKEN", "BEDSIDE_DB", "BEDSIDE_HTTP", "BEDSIDE_GAME"} {
		t.Setenv(name, "")
	}
	must(t, os.WriteFile(".env", []byte("DISCORD_TOKEN="+discordtest.Token), 0o600))
	return h
}

func (h host) command(args ...string) *exec.Cmd {
	self, err := os.Executable()
	must(h.T, err)
	return exec.CommandContext(h.Context(), self, args...)
}

// expect runs the program to its end, and checks its exit code and what it printed.
func (h host) expect(cmd *exec.Cmd, code int, says ...string) string {
	h.Helper()
	raw, err := cmd.CombinedOutput()
	output := string(raw)
	if cmd.ProcessState.ExitCode() != code || strings.Contains(output, discordtest.Token) {
		h.Fatalf("%v gave %v, want exit code %d and no token in:\n%s", cmd.Args[1:], err, code, output)
	}
	for _, words := range says {
		if !strings.Contains(output, words) {
			h.Errorf("%v does not say %q:\n%s", cmd.Args[1:], words, output)
		}
	}
	return output
}

// A running is a bot in the background.
type running struct {
	host
	cmd *exec.Cmd
	log *bufio.Scanner
}

func (h host) start() running {
	cmd := h.command()
	log, err := cmd.StderrPipe()
	must(h.T, err)
	must(h.T, cmd.Start())
	// The test's context has killed it by then. Wait only reaps it.
	h.Cleanup(func() { _ = cmd.Wait() })
	return running{h, cmd, bufio.NewScanner(log)}
}

// await returns what follows words in the next line of the log that has them.
func (r running) await(words string) string {
	r.Helper()
	for r.log.Scan() {
		r.Log(r.log.Text())
		if _, rest, found := strings.Cut(r.log.Text(), words); found {
			return rest
		}
	}
	r.Fatalf("the log ended without %q", words)
	return ""
}

// stop asks the bot to end, as a service manager does.
func (r running) stop() {
	r.Helper()
	if runtime.GOOS == "windows" {
		r.Skip("Windows cannot send a signal")
	}
	must(r.T, r.cmd.Process.Signal(syscall.SIGTERM))
	r.await("msg=stopped")
	must(r.T, r.cmd.Wait())
}
