// Package patient holds the commands that wound, tend and look at a character.
package patient

import "bedside/bot/scene"

// Commands lists the topic's commands.
func Commands() []scene.Command {
	return []scene.Command{rouse, stabilize, selfRouse, damage, stayUp, heal, status, prognosis}
}
