"""Tells a name from the other things that stand in a list: a surname, a team, a dish.

The names are common ones, written by a model. Many are missing, so they only ever weigh in a guess.
"""

import re

from partyhost.parties.files.guestlists.vocabulary import HONORIFICS, KIN, fold, phrases

_KOREAN_NAME = re.compile("[가-힣]{3}")
_CALLED = KIN | HONORIFICS | phrases("mom mum mommy mummy mama dad daddy papa gran grandad")
_GIVEN = phrases(
    "aaron abby abdul abe abigail ada adam aditi aditya adrian adriana agnes ahmad ahmed aidan aiden aiko "
    "aisha ajay akira al alan alana albert alberto alejandra alejandro alex alexa alexander alexandra "
    "alexis alfie alfred ali alice alicia alina alison allie allison alma alyssa amanda amar amara amber "
    "amelia amina amir amit amy ana ananya anders andre andrea andreas andres andrew andy angela angie anil "
    "anita anja anjali ann anna anne annette annie anthony antoine anton antonio anya archie ari arjun "
    "arnold arthur arun asha ashley astrid audrey aurora ava barb barbara barry bea beatrice beatriz becca "
    "becky bella ben benjamin benny bernard bernie bert beth bethany betsy betty bev beverly bianca bill "
    "billy birgit blake bo bob bobby bonnie boris brad brandon brenda brendan brent brett brian brianna "
    "bridget brittany brooke bruce bruno bryan caitlin caleb callum cameron camila camille cara carl carla "
    "carlos carly carmen carol carolina caroline carolyn carrie casey cassie catherine cathy cecilia celia "
    "chad charles charlie charlotte chelsea cheryl chiara chloe chris christian christina christine "
    "christopher chuck cindy claire clara clare claudia cleo cliff cody colin colleen connie connor corey "
    "courtney craig cristina crystal curtis cynthia daisy dale damian dan dana dani daniel daniela danielle "
    "danny daphne darren dave david dawn dean deb debbie deborah debra dee deepa deepak denise dennis derek "
    "dev diana diane diego dieter dina dirk divya dmitri dolores dom dominic don donald donna dora doris "
    "dorothy dot doug drew duncan dustin dylan earl ed eddie edith eduardo edward eileen elaine eleanor "
    "elena eli elias elijah elisa elise eliza elizabeth ella ellen ellie elliot elsa elsie emil emilia "
    "emilio emily emma enrique eric erica erik erika erin ernie esther ethan eugene eva evan eve evelyn "
    "evie faith farah fatima faye felipe felix fernanda fernando finn fiona florence florian fran frances "
    "francesca francis francisco francois frank frankie fred freddie freya gabe gabriel gabriela gabby gail "
    "gareth garrett gary gavin gemma gene geoff george gerald gerry gina giovanni giulia glen glenn gloria "
    "gordon grace graham greg gregory greta gretchen guillermo gus gwen hailey hal haley hana hank hanna "
    "hannah hans harold harriet harry hassan hazel heather hector heidi heike helen helena helga henry "
    "hilary hiro holly howard hugh hugo hussein ian ibrahim ida igor imran ines ingrid irene irina iris "
    "isaac isabel isabella isabelle isla ivan ivy izzy jack jackie jacob jacqueline jacques jade jaime jake "
    "jamal james jamie jan jane janet janice jared jasmine jason javier jay jean jeff jeffrey jen jenn "
    "jenna jennifer jenny jens jeremy jerry jess jesse jessica jessie jill jim jimmy jo joan joanna joanne "
    "jodie joe joel joey johanna john johnny jon jonas jonathan jordan jorge jose josef joseph josh joshua "
    "josie joy joyce juan judith judy jules julia julian julie julien julio jurgen justin kai kara karen "
    "karim karin karl kat kate katherine kathleen kathy katie katrin katy kay kayla keisha keith kelly "
    "kelsey ken kenji kenneth kenny kerry kevin khalid kieran kim kimberly kiran kirsten kit klaus kris "
    "krista kristen kristin kurt kyle lakshmi lance lara larry lars laura lauren laurie lea leah leila lena "
    "leo leon leonard leslie lewis lexi li liam libby lila lillian lily linda lindsay lindsey lisa liz "
    "lizzie logan lois lola lorenzo lori lorraine lou louis louisa louise luca lucas lucia lucy luis luisa "
    "lukas luke lydia lynn maddie madeline madison mae maggie malcolm malik mandy manuel marc marcia marco "
    "marcos marcus margaret margot maria mariana marie marilyn marina mario marion marisa mark markus marta "
    "martha martin marty mary mateo matt matteo matthew matthias maureen max maya meera meg megan mehmet "
    "mei mel melanie melissa meredith mia michael michele michelle mick miguel mike mila miles millie min "
    "mina mindy minji miranda miriam mitch mo mohamed mohammed molly mona monica monika muhammad mustafa "
    "nadia nancy naomi nat natalia natalie natasha nate nathan ned neha neil nell nia nicholas nick nico "
    "nicola nicolas nicole nigel nikhil nikki nina noah noel noor nora norma ola olga oliver olivia ollie "
    "omar oscar otto owen pablo paige pam pamela paolo pat patricia patrick patty paul paula pauline pedro "
    "peg peggy penny pete peter petra phil philip philippe phoebe phyllis pierre pilar polly pooja poppy "
    "priya quinn rachel rafael rahul raj rajesh ralph ramon randy raquel raul ravi raymond rebecca reggie "
    "renee rhonda ricardo rich richard rick ricky riley rita rob robbie robert roberta roberto robin rod "
    "rodrigo roger rohan ron ronald ronnie rory rosa rose rosemary rosie roy ruben ruby russ ruth ryan "
    "sabine sabrina sadie sal sally sam samantha samir samira samuel sandra sandy sanjay santiago sara "
    "sarah sasha scott sean sebastian selena sergio seth shane shannon sharon shaun shawn sheila shelly "
    "sherry shirley sid silvia simon simone sofia sonia soo sophia sophie stacey stacy stan stefan stella "
    "steph stephanie stephen steve steven stuart sue sunil susan susanne susie suzanne sven sylvia tamara "
    "tammy tanya tara tariq ted teresa terry tess tessa theo theresa thomas tiffany tim timothy tina tobias "
    "toby todd tom tomas tommy toni tony tracy travis trevor trish troy tyler uma ursula uwe val valentina "
    "valerie vanessa vera veronica vic vicki vicky victor victoria vijay vikram vince vincent violet vivian "
    "walt walter wanda wayne wei wendy wes will william willie wolfgang xavier yasmin yolanda yuki yusuf "
    "yvonne zach zachary zack zainab zara zoe "
)
# Words that may start a sentence with a capital, whether or not they are names too.
_EVERYDAY = phrases(
    "will may might mark bill pat sue rob max min drew chuck jack carol grace faith joy dawn eve rose rich "
    "sandy holly ivy ginger baby little big miss dot kit al he she we they you it this that the not is are"
)


def is_everyday_word(word: str) -> bool:
    return fold(word) in _EVERYDAY


def names_a_person(text: str) -> bool:
    """Whether it starts as a person's name does. "Ann's friend" is about someone else."""
    first = next(iter(text.split()), "")
    if re.search("['’]s$", first):
        return False
    word = fold(first).partition(" ")[0]
    return word in _GIVEN or word in _CALLED or bool(_KOREAN_NAME.fullmatch(first))


def share_of_people(texts: list[str]) -> float:
    return sum(map(names_a_person, texts)) / len(texts) if texts else 0
