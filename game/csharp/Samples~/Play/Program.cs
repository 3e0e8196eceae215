// Plays a battle with the first card that can be played in each turn, and tells of it: Play PACK ENCOUNTER.
using System;
using System.IO;
using System.Linq;
using Halfgrid;

using var pack = Pack.Open(File.ReadAllBytes(args[0]));
using var battle = Battle.Start(pack, args[1], seed: 1);
Console.WriteLine(pack.About("encounters", args[1], "ko").Name);

while (!battle.IsOver)
{
    if (battle.LegalPlays().FirstOrDefault() is Play.Card card)
    {
        battle.Play(card);
    }
    battle.Step();
    foreach (var happened in battle.TakeEvents("ko"))
    {
        switch (happened)
        {
            case BattleEvent.Hit hit:
                Console.WriteLine($"Turn {hit.Turn}: {hit.Attacker} hits {hit.Unit} for {hit.Damage}");
                break;
            case BattleEvent.Ended end:
                Console.WriteLine(end.Outcome);
                break;
        }
    }
}
