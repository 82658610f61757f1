package discord

import (
	"errors"

	"github.com/bwmarrin/discordgo"
)

// permissions are the lowest 64 bits of a set, which Discord writes as a number of any length.
type permissions uint64

func (p *permissions) UnmarshalText(digits []byte) error {
	*p = 0
	for _, digit := range digits {
		if digit < '0' || digit > '9' {
			return errors.New("a set of permissions is not a number")
		}
		*p = *p*10 + permissions(digit-'0') // Overflow drops only the higher bits.
	}
	return nil
}

const (
	managerPermissions permissions = discordgo.PermissionManageGuild | discordgo.PermissionAdministrator
	pinMessages        permissions = 1 << 51

	// invited is what posting and pinning need.
	invited = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionSendMessagesInThreads |
		discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles | discordgo.PermissionReadMessageHistory | pinMessages
)

// missingForPosts lists the permissions that a post needs and the set lacks, by their names in Discord's settings.
func (p permissions) missingForPosts(inThread bool) (names []string) {
	need := func(one permissions, name string) {
		if p&(one|discordgo.PermissionAdministrator) == 0 {
			names = append(names, name)
		}
	}
	need(discordgo.PermissionViewChannel, "View Channel")
	if inThread {
		need(discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads")
	} else {
		need(discordgo.PermissionSendMessages, "Send Messages")
	}
	need(discordgo.PermissionEmbedLinks, "Embed Links")
	need(discordgo.PermissionAttachFiles, "Attach Files")
	return names
}
