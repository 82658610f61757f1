// Package help holds /help and /privacy: what the bot says about itself.
package help

import (
	"slices"
	"strings"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/store"
)

const (
	playerStart = "**No set-up:** `/rouse pool:5` rolls to wake someone.\n" +
		"**Your medic:** `/character add name:Mara dexterity:3 medicine:2`\n" +
		"**A friend is down:** `/stabilize patient:Pat` stops the bleeding, and `/rouse patient:Pat` wakes them. `/prognosis` gives the odds first.\n" +
		"**Lost?** `/status` shows who is down, and each card's buttons offer the next step."
	gmStart = "**Wounds:** `/damage character:Pat amount:7 type:lethal`\n" +
		"**A coma:** `/coma start character:Aldric location:skull injury-level:3 healing-base:12`, then `/coma-advance`.\n" +
		"**Time** moves only when you say: `/time advance span:15m`\n" +
		"**Your call:** `/ruling`, `hidden:true` for someone unknown to players, and `/undo` for any slip.\n" +
		"Manage Server makes you a GM, and `/campaign gm` names others."
	credit = "Unofficial. Based on house rules for the New World of Darkness at talarius.org, and on Song of Heroic Lands by Tom Rodriguez."
)

var topic = scene.Name("topic", "A command, or player or gm for a one-minute start", command.Topics)

// Commands lists the topic's commands. Help describes those given, and these.
func Commands(others []scene.Command) []scene.Command {
	help := scene.Command{
		Spec:      command.Spec{Path: "help", Help: "How to start, and what each command does", Example: "topic:rouse", Options: []command.Option{topic}},
		ReadsOnly: scene.Always, Topics: []string{"player", "gm"},
	}
	specs := append(scene.Specs(others), help.Spec, privacy.Spec)
	for _, spec := range specs {
		for _, name := range []string{group(spec), spec.Path} {
			if !slices.Contains(help.Topics, name) {
				help.Topics = append(help.Topics, name)
			}
		}
	}
	help.Run = func(s *scene.Scene) (scene.Draw, error) {
		s.Private()
		typed := strings.TrimPrefix(s.Args.Text(topic), "/")
		m, found := page(specs, store.NameKey(typed))
		if !found {
			return nil, command.Refusef("There is no help on %s. %s`/help` lists every command.", card.Bold(typed), scene.DidYouMean(typed, help.Topics))
		}
		return scene.Show(m), nil
	}
	return []scene.Command{help, privacy}
}

// group is a command's first word.
func group(spec command.Spec) string {
	word, _, _ := strings.Cut(spec.Path, " ")
	return word
}

func page(specs []command.Spec, key string) (m command.Message, found bool) {
	switch key {
	case "":
		return overview(specs), true
	case "player":
		return card.Notice("🛏️ A minute for a player", playerStart), true
	case "gm":
		return card.Notice("🛏️ A minute for a GM", gmStart), true
	}
	var lines []string
	for _, spec := range specs {
		if store.NameKey(spec.Path) == key {
			return detail(spec), true
		}
		if group(spec) == key {
			lines = append(lines, spec.Usage()+"\n"+summary(spec))
		}
	}
	return card.Notice("🛏️ /"+key, lines...), lines != nil
}

func overview(specs []command.Spec) command.Message {
	var groups []string
	for _, spec := range specs {
		groups = append(groups, "`/"+group(spec)+"`")
	}
	m := card.Notice("🛏️ Bedside", "For the part of the game where a character is down.")
	m.Fields = []command.Field{
		{Name: "A minute for a player", Value: playerStart},
		{Name: "A minute for a GM", Value: gmStart},
		{Name: "Commands", Value: strings.Join(slices.Compact(groups), " ") + "\nMore on any of them: `/help topic:coma`"},
	}
	m.Footer = credit
	return m
}

func summary(spec command.Spec) string {
	return spec.Help + "." + [...]string{command.OwnerOrGM: " For its player or a GM.", command.GM: " For a GM."}[spec.Who]
}

func detail(spec command.Spec) command.Message {
	lines := []string{summary(spec), "Try " + spec.Usage(), ""}
	for _, o := range spec.Options {
		line := "`" + o.Name + "`"
		if o.Required {
			line += " (needed)"
		}
		if line += ": " + o.Help + "."; o.Choices != nil {
			line += " Takes " + o.Takes() + "."
		}
		lines = append(lines, line)
	}
	return card.Notice("🛏️ /"+spec.Path, strings.TrimSpace(strings.Join(lines, "\n")))
}
