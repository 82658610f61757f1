package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"text/tabwriter"
	"time"

	"bedside/bot/command"
	"bedside/bot/discord"
	"bedside/cmd/bedside/control"
	"bedside/cmd/bedside/settings"
	"bedside/store"
)

// discordPatience is how long the list of servers waits for Discord.
const discordPatience = 20 * time.Second

// servers lists the servers that have data, largest first.
func (p program) servers(ctx context.Context) error {
	answer, err := request(ctx, control.Request{Action: control.ListServers})
	if err != nil {
		return err
	}
	if len(answer.Servers) == 0 {
		return p.say("No server has any data.")
	}
	slices.SortStableFunc(answer.Servers, func(a, b store.Usage) int { return cmp.Compare(b.Bytes, a.Bytes) })
	joined, discordErr := joinedServers(ctx)
	table := tabwriter.NewWriter(p.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "SERVER\tCHARACTERS\tHISTORY\tLAST USED\tBOT IS IN IT")
	for _, usage := range answer.Servers {
		member := "no"
		if discordErr != nil {
			member = "unknown"
		} else if slices.Contains(joined, command.Snowflake(usage.Server)) {
			member = "yes"
		}
		fmt.Fprintf(table, "%d\t%d\t%s\t%s\t%s\n", usage.Server, usage.Characters, size(usage), lastUsed(usage), member)
	}
	if err := table.Flush(); err != nil || discordErr == nil {
		return err
	}
	return p.say("\nDiscord could not be asked which servers the bot is in. bedside doctor says why.")
}

func joinedServers(ctx context.Context) ([]command.Snowflake, error) {
	s, err := settings.Load()
	if err != nil {
		return nil, err
	}
	token, err := s.Token()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, discordPatience)
	defer cancel()
	return discord.Servers(ctx, token, s.APIURL)
}

func size(usage store.Usage) string { return fmt.Sprintf("%d KiB", (usage.Bytes+1023)>>10) }

func lastUsed(usage store.Usage) string {
	if usage.Newest == 0 {
		return "never"
	}
	return command.Snowflake(usage.Newest).Time().UTC().Format(time.DateOnly)
}
