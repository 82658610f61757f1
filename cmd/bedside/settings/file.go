package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	lineEnd      = regexp.MustCompile(`\r\n?|\n`)
	variableName = regexp.MustCompile(`^[\w.]+$`)

	// godotenv reads "C:\new" as holding a line break and expands $HOME, and has no switch for either. So \ and $ are
	// swapped for private-use characters while it parses.
	hide   = strings.NewReplacer(`\`, "\ue000", `$`, "\ue001")
	reveal = strings.NewReplacer("\ue000", `\`, "\ue001", `$`)
)

// readFile returns the variables that have a value. It parses each line alone, so that a
// fault has a line number and an open quote cannot swallow the next setting.
func readFile(path string) (map[string]string, error) {
	raw, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil {
		raw, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", path, err)
	}
	values := map[string]string{}
	for i, line := range lineEnd.Split(string(raw), -1) {
		name, value, ok := parseLine(line)
		if !ok {
			return nil, fmt.Errorf("line %d of %s is not NAME=value. Write it as in DISCORD_TOKEN=your-token, or start it with #, and save the file as UTF-8", i+1, path)
		}
		// godotenv takes the comment in `NAME= # comment` for the value.
		if value != "" && value[0] != '#' {
			values[name] = value
		}
	}
	return values, nil
}

// parseLine reads one NAME=value line. It drops godotenv's error, which quotes the line and could show the token.
func parseLine(line string) (name, value string, ok bool) {
	parsed, err := godotenv.Unmarshal(hide.Replace(line))
	for name, value := range parsed {
		return name, reveal.Replace(value), err == nil && len(parsed) == 1 && variableName.MatchString(name)
	}
	return "", "", err == nil
}
