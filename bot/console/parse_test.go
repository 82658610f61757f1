package console

import (
	"strings"
	"testing"
	"unicode/utf8"

	"bedside/bot/command"
)

var goodLines = []struct {
	line, path string
	args       command.Args
}{
	{"/help", "help", command.Args{}},
	{"/rouse patient:Sir Kay pool:5", "rouse", command.Args{"patient": "Sir Kay", "pool": "5"}},
	{"  ROUSE\tPool : 5   dice: 49 7 ", "rouse", command.Args{"pool": "5", "dice": "49 7"}},
	{"/ Coma  Start location:Upper Arm healing-base=12", "coma start", command.Args{"location": "Upper Arm", "healing-base": "12"}},
	{"/rouse patient:Re:Zero 7:b pool:many", "rouse", command.Args{"patient": "Re:Zero 7:b", "pool": "many"}},
	{"/rouse patient:see https://example.com", "rouse", command.Args{"patient": "see https://example.com"}},
	{`/rouse patient: "Kay pool: 9" pool:'5'`, "rouse", command.Args{"patient": "Kay pool: 9", "pool": "5"}},
	{"/rouse patient:“Dr Who: Two”", "rouse", command.Args{"patient": "Dr Who: Two"}},
	{`/rouse patient:"Mad" Jack dice:"1`, "rouse", command.Args{"patient": `"Mad" Jack`, "dice": `"1`}},
	{"/rouse patient: pool:5", "rouse", command.Args{"patient": "", "pool": "5"}},
	{`/campaign import file: C:\my games\a.json`, "campaign import", command.Args{"file": `C:\my games\a.json`}},
	{"/campaign gm who:@Ana", "campaign gm", command.Args{"who": "13798"}},
	{"/campaign gm who:@&ana", "campaign gm", command.Args{"who": "&13798"}},
	{"/campaign gm who:12345", "campaign gm", command.Args{"who": "12345"}},
	{"/rouse patient:@ana", "rouse", command.Args{"patient": "@ana"}},
}

var badLines = map[string]string{
	"/ruose pool:5":             "There is no command \"/ruose\". Did you mean /rouse?",
	"/coma advance":             "Did you mean /coma-advance",
	"/coma-start":               "Did you mean /coma start",
	"/coma strat":               "Did you mean /coma start",
	"/coma location:skull":      "/coma end",
	"what now":                  `There is no command "/what now". Type help for the list.`,
	"/":                         "Type help",
	"/rouse patient:Pat pol:5":  "There is no option \"pol\". Did you mean pool?",
	"/rouse patient:Pat pol=5":  "Did you mean pool?",
	"/coma start base:12":       "Did you mean healing-base?",
	"/rouse patient:Dr Who: II": "put the value in quotes.\nExample: /rouse patient:Pat pool:5",
	"/rouse pool:5 POOL:6":      "The option pool is there twice.",
	"/rouse Pat pool:5":         `"Pat" belongs to no option.`,
	"/coma end now":             "no option",
	"/coma end when:now":        "no option",
}

func TestParse(t *testing.T) {
	for _, tc := range goodLines {
		t.Run(tc.line, func(t *testing.T) {
			spec, args, err := Parse(specs, tc.line)
			if err != nil {
				t.Fatal(err)
			}
			equal(t, spec.Path, tc.path)
			equal(t, args, tc.args)
		})
	}
}

func TestParseSaysWhatToTypeInstead(t *testing.T) {
	for line, want := range badLines {
		t.Run(line, func(t *testing.T) {
			_, _, err := Parse(specs, line)
			if err == nil {
				t.Fatal("no error")
			}
			contains(t, err.Error(), want)
		})
	}
}

func FuzzParse(f *testing.F) {
	for _, tc := range goodLines {
		f.Add(tc.line)
	}
	for line := range badLines {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		s := newSession(answering().config())
		s.complete(t.Context(), line)

		spec, args, err := Parse(specs, line)
		if err != nil {
			if message := strings.ReplaceAll(err.Error(), "\n", ""); !utf8.ValidString(message) || strings.ContainsFunc(message, command.IsControl) {
				t.Fatalf("control codes in %q", message)
			}
			return
		}
		if _, _, err := Parse(specs, line+" pol:5"); err == nil {
			t.Fatal("a misspelt option was swallowed")
		}
		// Whatever was read can be typed again in quotes.
		again := spec.Path
		for name, value := range args {
			if strings.Contains(value, `"`) {
				return
			}
			again += " " + name + `:"` + value + `"`
		}
		_, reread, err := Parse(specs, again)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, reread, args)
	})
}
