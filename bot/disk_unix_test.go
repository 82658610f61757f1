//go:build unix

package bot_test

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"bedside/bot/bottest"
)

// A limit on file size makes the kernel refuse writes, as a full disk does. It holds for the
// whole process, go test's own log included, so this test runs in a process of its own.
func TestAFullDiskChangesNothingAndWritesResume(t *testing.T) {
	const alone = "BEDSIDE_TEST_ALONE"
	if os.Getenv(alone) == "" {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), alone+"=1")
		output, err := child.CombinedOutput()
		if err != nil || !strings.Contains(string(output), "--- PASS: "+t.Name()) {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Pat health:7")
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	limit := func(to syscall.Rlimit) {
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &to); err != nil {
			t.Fatal(err)
		}
	}
	defer limit(usual)
	limit(syscall.Rlimit{Cur: 8 << 10, Max: usual.Max})

	gm.Type("/damage character:Pat amount:2 type:lethal").Has("Something went wrong", "Nothing was changed", "disk")
	gm.Type("/status character:Pat").Public().Has("unhurt")
	gm.Type("/rouse pool:5").Public()
	if gm.Table.Store.Health() == nil {
		t.Error("the store reports good health on a full disk")
	}

	limit(usual)
	gm.Does("/damage character:Pat amount:1 type:lethal")
	if err := gm.Table.Store.Health(); err != nil {
		t.Error(err)
	}
	gm.Table.Restart()
	gm.Type("/status character:Pat").Has(" 1 lethal")
}
