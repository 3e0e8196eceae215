// Plays all of a pack through the C# package, and prints what the command line can be asked for too: Sample PACK.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;
using System.Text.Json.Serialization;
using Halfgrid;

var bytes = File.ReadAllBytes(args[0]);
using var pack = Pack.Open(bytes);

string Refusal(Action attempt)
{
    try
    {
        attempt();
        return "not refused";
    }
    catch (Exception error) when (error is HalfgridException or ObjectDisposedException)
    {
        return error.Message;
    }
}

object Fight(string encounter)
{
    using var battle = Battle.Start(pack, encounter, 7, new Party("exorcist", "pojol", "mudang"));
    var events = new List<object>();
    battle.LegalDeployments().Take(1).ToList().ForEach(battle.Play);
    var forecasts = battle.Outlook().Forecasts.Count;
    for (var turn = 0; !battle.IsOver; turn++)
    {
        var plays = battle.LegalPlays();
        if (plays.Count > 0)
        {
            battle.Play(plays[turn * 7 % plays.Count]);
        }
        if (!battle.IsOver)
        {
            battle.Step();
        }
        events.AddRange(battle.TakeEvents("ko"));
        battle.Reload(pack);
    }
    using var resumed = Battle.Resume(pack, battle.Save());
    return new { Save = battle.Save(), State = resumed.State(), Events = events, Kinds = events.Select(it => it.GetType().Name), forecasts };
}

object Practise(string id)
{
    using var drill = Drill.Start(pack, id, 1);
    var layout = drill.Layout();
    var events = new List<DrillEvent>(1000);
    Span<DrillInput> press = stackalloc[] { DrillInput.Press }, release = stackalloc[] { DrillInput.Release };
    var before = GC.GetAllocatedBytesForCurrentThread();
    for (var state = drill.State(); !state.IsOver; state = drill.State())
    {
        drill.Tick(state.Frame % 100 == 5 ? press : state.Frame % 100 == 80 ? release : default);
        for (var index = 0; index < drill.EventCount; index++)
        {
            events.Add(drill.Event(index));
        }
    }
    var allocated = GC.GetAllocatedBytesForCurrentThread() - before;
    var told = events.Select(it => new object[] { it.Frame, it.Kind, it.Damage });
    return new { Events = told, drill.State().Hp, EnemyHp = drill.Enemy(0).Hp, layout.Frames, allocated };
}

object Campaign(string id)
{
    using var progress = Progress.Open();
    var run = Run.Start(pack, id, progress, 1);
    for (var state = run.State(); state.Next is not (RunStep.Cleared or RunStep.Lost); state = run.State())
    {
        if (state.Next == RunStep.Rest)
        {
            run.Rest(progress);
            continue;
        }
        if (state.Next == RunStep.Offer)
        {
            var option = run.Offer(progress).Options.FirstOrDefault(it => it.Closed == null);
            if (option == null)
            {
                run.Leave(progress);
            }
            else
            {
                run.Choose(option.Id, option.Members.FirstOrDefault(), progress);
            }
            continue;
        }
        if (state.Offered.Count == 0)
        {
            run.Visit(state.Offers[0], progress);
            continue;
        }
        run.Enter(state.Offered[0]);
        run = Run.Resume(pack, run.Save());
        using var battle = run.Battle();
        while (!battle.IsOver)
        {
            battle.Step();
        }
        run.Conclude(progress);
    }
    var stages = Run.Outline(pack, id, progress).Stages.Count;
    return new { State = run.State(), Progress = progress.Save(), Unlocks = progress.Unlocks(pack), progress.State().Kills, stages };
}

// The first call of each function has .NET look it up, which allocates.
Practise(pack.Ids("drills")[0]);
var disposed = Pack.Open(bytes);
disposed.Dispose();
var options = new JsonSerializerOptions { PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower };
options.Converters.Add(new JsonStringEnumConverter(JsonNamingPolicy.SnakeCaseLower));
Console.WriteLine(JsonSerializer.Serialize(new
{
    Fights = pack.Ids("encounters").ToDictionary(it => it, Fight),
    Drills = pack.Ids("drills").ToDictionary(it => it, Practise),
    Campaigns = pack.Ids("campaigns").ToDictionary(it => it, Campaign),
    Wisp = pack.About("units", "wisp", "ko"),
    Image = pack.Image("wisp"),
    Refusals = new[]
    {
        Refusal(() => Pack.Open(bytes.AsSpan(0, 100))),
        Refusal(() => Battle.Start(pack, "없는 전투", 1)),
        Refusal(() => Battle.Start(pack, "01_village_gate", 1).Play(new Play.Card("\"a\\", "a1"))),
        Refusal(() => Progress.Open().Buy(pack, "gumiho_orb")),
        Refusal(() => disposed.Ids("units")),
    },
}, options));
