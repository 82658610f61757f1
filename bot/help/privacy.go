package help

import (
	"fmt"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/store/dbfile"
)

var erase = scene.Flag("erase", "Remove your Discord identity from this server's data")

var privacy = scene.Command{
	Spec:      command.Spec{Path: "privacy", Help: "What Bedside stores and for how long, and how to erase yourself", Options: []command.Option{erase}},
	ReadsOnly: scene.Unless(erase),
	Run: func(s *scene.Scene) (scene.Draw, error) {
		s.Private()
		switch {
		case !s.Args.Bool(erase):
			return scene.Show(card.Notice("🔒 Privacy",
				"**Stored:** characters, settings and the history of commands; the ids of the server, its tied channels and GM roles; and your Discord id, once you change or roll something or a GM names you. No messages, and no Discord names.",
				"**Where:** in one file, on the machine of whoever hosts this bot. Nothing goes anywhere but Discord.",
				fmt.Sprintf("**How long:** until a GM deletes the campaign, and then in the host's daily backups, of which the newest %d are kept.", dbfile.BackupsKept),
				"**To be forgotten** on this server: `/privacy erase:true`",
			)), nil
		case !s.Confirmed():
			return nil, scene.AskOnce("Your Discord id will be removed from this server's data. Your characters become the GM's, you stop being a named GM, and history says \"someone\" in your place. This can't be undone.", "Erase")
		}
		s.EraseCaller()
		return scene.Show(card.Notice("🔒 Erased", "This server's data no longer holds your Discord id. Backups and exports made before now still do, until they are deleted.")), nil
	},
}
